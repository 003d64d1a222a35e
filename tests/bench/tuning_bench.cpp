#include <algorithm>
#include <chrono>

#include "analysis/solver/solve.h"
#include "analysis/tuning/fixes.h"
#include "heap.h"
#include "ratios.h"
#include "samples.h"

namespace ledge::bench {
namespace {

/// A level that is not solved by then is taken to be blocked.
constexpr std::int64_t mostTicksToSolve = 2'000'000;
constexpr int askingsBetweenWeighings = 100;

/// Reports the real time and the heap that the worst sample takes, with its hero's jump scaled by `share`. The verdict
/// is not counted, as the editor has it already. A sample that gets no fix fails the benchmark.
void fixSamples(benchmark::State& state, double share) {
    double slowest = 0;
    double mostBytes = 0;
    int asked = 0;
    const auto weigh = [&] {
        if (asked++ % askingsBetweenWeighings == 0) mostBytes = std::max(mostBytes, heapBytes().value_or(0));
        return true;
    };
    for ([[maybe_unused]] auto iteration : state) {
        for (test::Puzzle& sample : samplePuzzles()) {
            sample.level.settings.hero.jumpHeight *= share;
            const sim::World world(sample.level);
            const Verdict verdict = solve(world, [](const SolveProgress& progress) {
                return progress.share >= 1 || progress.ticksTried < mostTicksToSolve;
            });
            const std::optional<JumpSlack> tightest = tightestOf(verdict.jumps);
            if (verdict.outcome == Outcome::solved && !tightest) continue;

            const auto start = std::chrono::steady_clock::now();
            const Fixes found = tightest
                                    ? fixJump(sample.level, world, verdict.replay, tightest->tick, fairWindow, weigh)
                                    : fixBlockage(sample.level, world, verdict, fairWindow, weigh);
            slowest =
                std::max(slowest, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
            if (found.fixes.empty()) return state.SkipWithError(("no fix for " + sample.name).c_str());
        }
    }
    state.counters["s (slowest)"] = slowest;
    state.counters["MB (most)"] = mostBytes / 1e6;
}

void fixTightestJumps(benchmark::State& state) { fixSamples(state, 1); }
void fixImpossibleJumps(benchmark::State& state) { fixSamples(state, 0.15); }

BENCHMARK(fixTightestJumps)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(fixImpossibleJumps)->Iterations(1)->Unit(benchmark::kSecond);

const bool tuningRows = addRows({
    counterAtMost(2, "fix a sample's tightest jump", "fixTightestJumps", "s (slowest)"),
    counterAtMost(2, "fix the place where a sample stops a hero who can hardly jump", "fixImpossibleJumps",
                  "s (slowest)"),
    counterAtMost(1000, "fix the place where a sample stops a hero who can hardly jump", "fixImpossibleJumps",
                  "MB (most)"),
});

}  // namespace
}  // namespace ledge::bench
