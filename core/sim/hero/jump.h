#pragma once

#include "sim/tick.h"

namespace ledge::sim {

/// Every way of taking off: a spring, a drop through a one-way top, and a ground, coyote, wall or air jump.
void jumpOrDrop(const Tick& tick);

}  // namespace ledge::sim
