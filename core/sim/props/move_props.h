#pragma once

#include <span>

#include "sim/tick.h"

namespace ledge::sim {

/// Wakes the parked props that something disturbs, moves those that are awake, and parks those that have settled. The
/// hero has yet to move, so it is in no prop's way unless it has finished.
void moveProps(const Tick& tick);

/// If any props ran into the hero as it moved, moves the props again from where they were, with the hero in their way.
void stopPropsAtHero(const Tick& tick, std::span<const BodyId> ranIntoHero);

/// Once the hero has played: wakes the props by what it unlocked or broke, and lets props press hold switches.
void finishProps(const Tick& tick);

}  // namespace ledge::sim
