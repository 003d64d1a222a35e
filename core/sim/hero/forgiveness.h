#pragma once

#include "sim/hero/ground.h"

// The small leaps that take a hero past what it only just meets.
namespace ledge::sim {

/// px. How far past an edge the hero goes to be clearly on the other side of it.
constexpr double pastEdge = 25 * touchDepth;

struct StepUp {
    Vec2 feet;
    Contact ground;
};

/// Where a standing hero gets to by stepping onto what it has walked into; none if that is too high, or there is no
/// room.
std::optional<StepUp> stepUp(Obstacles& obstacles, const Slopes& slopes, const Contact& riser, Vec2 feet, double time,
                             double stepHeight);

/// The shortest shift along the face, of at most `most` px, after which nothing is in the way that it was.
std::optional<Vec2> nudgePast(const Obstacles& obstacles, const Face& face, Vec2 feet, double time, double most);

/// Whether the side of a one-way box that the feet have met only carries on another, whose top they are already under.
bool isJointOfOneWays(const Obstacles& obstacles, const Obstacle& met, Vec2 feet, double time);

}  // namespace ledge::sim
