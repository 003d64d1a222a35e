#pragma once

#include "sim/tick.h"

namespace ledge::sim {

/// Where the feet of a hero who is sent to that object arrive: on top of a surface, or at the foot of anything else.
Vec2 arrivalAt(const World& world, const State& state, const Body& target);

/// The object that a portal leads to; null if the world lacks it, or the body is no portal.
const Body* targetOfPortal(const World& world, const Body& portal);

/// Sends the hero through, unless the portal's target is gone or there is no room at it.
void goThrough(const Tick& tick, const Body& portal);

/// Whether it is a portal that waits for a press of up.
bool isDoor(const Body& body);

/// Whether the hero overlaps one of those.
bool isAtDoor(const World& world, const State& state);

}  // namespace ledge::sim
