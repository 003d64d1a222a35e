#include <algorithm>
#include <ctime>

#include "analysis/explore/explore.h"
#include "heap.h"
#include "ratios.h"
#include "samples.h"

namespace ledge::bench {
namespace {

/// Reports the CPU seconds and the heap that the worst sample without props takes. One that is not explored to the end
/// fails the benchmark.
void exploreSamples(benchmark::State& state) {
    constexpr std::int64_t ticksBetweenWeighings = 100'000;
    double slowest = 0;
    double mostBytes = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (const test::Puzzle& sample : samplePuzzles()) {
            const sim::World world(sample.level);
            if (world.startingProps() != nullptr) continue;

            const std::clock_t start = std::clock();
            const auto elapsed = [start] { return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC; };
            std::int64_t nextWeighing = 0;
            const Exploration found = explore(world, [&](const ExploreProgress& progress) {
                if (progress.ticksTried < nextWeighing) return true;
                nextWeighing = progress.ticksTried + ticksBetweenWeighings;
                mostBytes = std::max(mostBytes, heapBytes().value_or(0));
                return elapsed() < 60;
            });
            if (!found.isComplete()) return state.SkipWithError(("not complete: " + sample.name).c_str());
            slowest = std::max(slowest, elapsed());
        }
    }
    state.counters["s (slowest)"] = slowest;
    state.counters["MB (most)"] = mostBytes / 1e6;
}

BENCHMARK(exploreSamples)->Iterations(1)->Unit(benchmark::kSecond);

const bool exploreRows = addRows({
    counterAtMost(10, "explore a sample that has no props", "exploreSamples", "s (slowest)"),
    counterAtMost(1000, "explore a sample that has no props", "exploreSamples", "MB (most)"),
});

}  // namespace
}  // namespace ledge::bench
