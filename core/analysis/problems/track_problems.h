#pragma once

#include "analysis/problems/problem.h"
#include "sim/state.h"
#include "sim/world.h"

// What goes wrong along a platform's track. However long or slow the track, the cost for one platform is bounded.
namespace ledge {

std::optional<Problem> findTrackBlocked(const sim::World& world, const sim::Body& platform);

/// Rides the platform, standing at its middle and at each end. The rides begin from `start`.
std::optional<Problem> findRiderCrushed(const sim::World& world, const sim::State& start, const sim::Body& platform);

}  // namespace ledge
