#pragma once

#include "analysis/problems/problem.h"
#include "sim/state.h"
#include "sim/world.h"

// What goes wrong along the track of a platform, or of any other surface that moves. However long or slow the track,
// the cost for one of them is bounded.
namespace ledge {

std::optional<Problem> findTrackBlocked(const sim::World& world, const sim::State& start, const sim::Body& platform);

/// Rides the platform, standing at its middle and at each end. The rides begin from `start`.
std::optional<Problem> findRiderCrushed(const sim::World& world, const sim::State& start, const sim::Body& platform);

}  // namespace ledge
