#include "analysis/tuning/solve_until_stuck.h"

namespace ledge::tuning {

Verdict solveUntilStuck(const sim::World& world, const sim::State& start, const SolveOptions& options,
                        std::int64_t patience, FunctionRef<bool()> goOn) {
    SolveProgress best;
    const auto watch = [&](const SolveProgress& progress) {
        if (progress.share >= 1 || progress.share > best.share || progress.surfacesReached > best.surfacesReached)
            best = progress;
        return progress.ticksTried - best.ticksTried < patience && goOn();
    };
    return solve(world, start, watch, options);
}

}  // namespace ledge::tuning
