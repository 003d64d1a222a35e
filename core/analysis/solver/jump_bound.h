#pragma once

#include "analysis/solver/feet_grid.h"
#include "sim/world.h"

namespace ledge::solver {

/// Whether no chain of jumps could lead to a goal, even for a hero that could bend each flight round any corner,
/// with every platform always where it helps most. False proves nothing.
bool isBeyondEveryJump(const sim::World& world, const FeetGrid& grid);

}  // namespace ledge::solver
