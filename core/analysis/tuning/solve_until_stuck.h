#pragma once

#include <cstdint>

#include "analysis/solver/solve.h"

namespace ledge::tuning {

/// Solves the level, but gives up once it has tried `patience` ticks without getting any further. Tuning needs to know
/// where the hero is stopped, and has no use for a proof that it is.
Verdict solveUntilStuck(const sim::World& world, const sim::State& start, const SolveOptions& options,
                        std::int64_t patience, FunctionRef<bool()> goOn);

}  // namespace ledge::tuning
