#pragma once

#include <optional>
#include <vector>

#include "sim/state.h"
#include "sim/world.h"

// Where a hero can be stood, to try jumps from.
namespace ledge {

/// An edge of a surface that is flat enough to stand on, from left to right.
struct FloorEdge {
    Vec2 left;
    Vec2 right;
};

/// `maxSlope` is in degrees.
std::vector<FloorEdge> floorEdgesOf(const sim::World& world, const sim::State& state, const sim::Body& body,
                                    double maxSlope);

/// Where the feet are when the hero's box, centred on `x`, rests on the edge. None if it is not over it.
std::optional<Vec2> feetOn(const FloorEdge& edge, double x, const HeroSettings& hero);

/// The state with a living hero standing just there. None if there is no room, or nothing to stand on.
std::optional<sim::State> standingAt(const sim::World& world, const sim::State& state, Vec2 feet);

/// The state with a living hero that holds a ladder just there. None if there is no room, or no ladder.
std::optional<sim::State> climbingAt(const sim::World& world, const sim::State& state, Vec2 feet);

/// The same for a ladder at `point`, or else for the nearest footing straight above or below it: within `range` px, or
/// on top of what the point is inside.
std::optional<sim::State> standingNear(const sim::World& world, const sim::State& state, Vec2 point, double range);

}  // namespace ledge
