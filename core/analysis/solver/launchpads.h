#pragma once

#include <optional>
#include <vector>

#include "analysis/solver/flight_envelope.h"
#include "sim/world.h"

namespace ledge::solver {

/// Somewhere that a flight can start.
struct Launchpad {
    Rect feet;
    Boost boost = {};
};

/// Where the feet can be of a hero that makes use of the body, which lies within `range`.
Rect feetUsing(const HeroSettings& hero, const sim::Body& body, const Rect& range);

/// Between them they hold every flight from a surface. None if its track is too long to be sure of its speed.
std::optional<std::vector<Launchpad>> launchpadsOf(const sim::World& world, const sim::Body& surface);

}  // namespace ledge::solver
