#pragma once

#include "sim/world.h"

namespace ledge::solver {

/// Whether no chain of jumps could lead to a goal even if walls and hazards were gone and every platform were
/// always where it helps most. False proves nothing.
bool isBeyondEveryJump(const sim::World& world);

}  // namespace ledge::solver
