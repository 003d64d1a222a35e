#pragma once

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

/// 1 if the body moves to the right or last did, -1 for the left. One with no motion of its own faces as its parent
/// does, and one that never moves sideways faces right.
int facingOf(const World& world, const State& state, const Body& body);

}  // namespace ledge::sim
