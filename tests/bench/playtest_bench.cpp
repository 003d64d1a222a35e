#include <algorithm>
#include <chrono>
#include <utility>

#include "analysis/playtest/playtest.h"
#include "analysis/solver/solve.h"
#include "heap.h"
#include "ratios.h"
#include "samples.h"

namespace ledge::bench {
namespace {

/// Reports the real time that the median and the slowest sample take, with the search for its way, and the most heap.
void playtestSamples(benchmark::State& state) {
    std::vector<double> seconds;
    double mostBytes = 0;
    std::int64_t weighedAt = 0;  // runs
    const auto weigh = [&](const Playtest& soFar) {
        if (std::exchange(weighedAt, soFar.runs) != soFar.runs)
            mostBytes = std::max(mostBytes, heapBytes().value_or(0));
        return true;
    };
    for ([[maybe_unused]] auto iteration : state) {
        for (const test::Puzzle& sample : samplePuzzles()) {
            const auto start = std::chrono::steady_clock::now();
            const sim::World world(sample.level);
            const Replay way = solve(world, [](const SolveProgress& /*progress*/) { return true; }).replay;
            if (playtest(world, way, {}, weigh).cleared == 0)
                return state.SkipWithError(("no run clears " + sample.name).c_str());
            seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
    }
    if (seconds.empty()) return state.SkipWithError("no levels");
    std::ranges::sort(seconds);
    state.counters["s (median)"] = seconds[seconds.size() / 2];
    state.counters["s (slowest)"] = seconds.back();
    state.counters["MB (most)"] = mostBytes / 1e6;
}

BENCHMARK(playtestSamples)->Iterations(1)->Unit(benchmark::kSecond);

const bool playtestRows = addRows({
    counterAtMost(5, "solve a sample and play 200 runs of it", "playtestSamples", "s (slowest)"),
    counterAtMost(1000, "solve a sample and play 200 runs of it", "playtestSamples", "MB (most)"),
});

}  // namespace
}  // namespace ledge::bench
