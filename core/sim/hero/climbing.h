#pragma once

#include "sim/hero/sweep.h"
#include "sim/tick.h"

namespace ledge::sim {

/// The ladder that those buttons would make the hero take hold of on the next tick; null if none.
const Body* ladderToTake(const World& world, const State& state, Buttons buttons);

/// Takes hold of a ladder, if the buttons ask for that and there is one.
void takeHold(const Tick& tick);

/// Of the ladders that feet at that place and time can hold, `held` if it is one; null if there is none.
const Obstacle* ladderAt(const Obstacles& ladders, Vec2 feet, double time, BodyId held);

/// Adds to the stride a climber's own motion and that of its ladder, and marks the one-way tops that it passes as
/// `ignored`. It stops at the top of the ladder.
void climb(const Tick& tick, const Obstacles& ladders, Obstacles& obstacles, Stride& stride);

}  // namespace ledge::sim
