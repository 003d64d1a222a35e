#pragma once

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

/// Tick 0.
State start(const World& world);

/// The only way forward. Once the level is finished the hero rests and the platforms go on.
void step(const World& world, State& state, Buttons buttons);

/// The goal that the last step reached; none if it reached none.
BodyId goalReached(const State& state);

}  // namespace ledge::sim
