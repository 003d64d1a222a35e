#include <algorithm>
#include <chrono>

#include "analysis/solver/solve.h"
#include "analysis/tuning/fixes.h"
#include "heap.h"
#include "ratios.h"
#include "samples.h"

namespace ledge::bench {
namespace {

constexpr int askingsBetweenWeighings = 100;

/// Reports the real time that the median and the slowest level take, and the most heap. The verdict is not counted, as
/// the editor has it already.
void fixEach(benchmark::State& state, const std::vector<test::Puzzle>& levels) {
    std::vector<double> seconds;
    double mostBytes = 0;
    int asked = 0;
    const auto weigh = [&] {
        if (asked++ % askingsBetweenWeighings == 0) mostBytes = std::max(mostBytes, heapBytes().value_or(0));
        return true;
    };
    for ([[maybe_unused]] auto iteration : state) {
        for (const test::Puzzle& puzzle : levels) {
            const sim::World world(puzzle.level);
            const Verdict verdict = solve(world, [](const SolveProgress& /*progress*/) { return true; });
            const std::optional<JumpSlack> tightest = tightestOf(verdict.jumps);
            if (verdict.outcome == Outcome::solved && !tightest) continue;

            const auto start = std::chrono::steady_clock::now();
            const Fixes found = tightest
                                    ? fixJump(puzzle.level, world, verdict.replay, tightest->tick, fairWindow, weigh)
                                    : fixBlockage(puzzle.level, world, verdict, fairWindow, weigh);
            seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
            state.counters["with no fix"] += found.fixes.empty() ? 1 : 0;
        }
    }
    if (seconds.empty()) return state.SkipWithError("no levels");
    std::ranges::sort(seconds);
    state.counters["s (median)"] = seconds[seconds.size() / 2];
    state.counters["s (slowest)"] = seconds.back();
    state.counters["MB (most)"] = mostBytes / 1e6;
}

void fixSamples(benchmark::State& state) { fixEach(state, samplePuzzles()); }

void fixBlockages(benchmark::State& state) {
    std::vector<test::Puzzle> blocked = test::puzzles();
    std::erase_if(blocked, [](const test::Puzzle& puzzle) { return puzzle.beatable; });
    fixEach(state, blocked);
}

BENCHMARK(fixSamples)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(fixBlockages)->Iterations(1)->Unit(benchmark::kSecond);

const bool tuningRows = addRows({
    counterAtMost(2, "fix a sample's tightest jump", "fixSamples", "s (slowest)"),
    counterAtMost(1000, "fix a sample's tightest jump", "fixSamples", "MB (most)"),
    counterAtMost(2, "fix a puzzle that cannot be beaten", "fixBlockages", "s (median)"),
    counterAtMost(1000, "fix a puzzle that cannot be beaten", "fixBlockages", "MB (most)"),
});

}  // namespace
}  // namespace ledge::bench
