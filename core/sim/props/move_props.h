#pragma once

#include "sim/tick.h"

namespace ledge::sim {

/// Wakes the parked props that something disturbs, moves those that are awake, and parks those that have settled.
void moveProps(const Tick& tick);

}  // namespace ledge::sim
