#include <nlohmann/json.hpp>

#include "bench/heap.h"
#include "bench/ratios.h"
#include "bench/scenes.h"
#include "level/level_file.h"
#include "sim/world.h"

namespace ledge::bench {
namespace {

constexpr int loadedObjects = 100'000;

const std::string& largeLevelText() {
    static const std::string text = formatLevel(ferryGrid(loadedObjects));
    return text;
}

sim::World loadLargeLevel() { return sim::World(parseLevel(largeLevelText(), "large.json")); }

void countBytesHeld(benchmark::State& timer) {
    const std::optional<double> before = heapBytes();
    const sim::World world = loadLargeLevel();
    if (before) timer.counters["bytes an object"] = (*heapBytes() - *before) / loadedObjects;
}

void loadAndCompile(benchmark::State& timer) {
    largeLevelText();
    countBytesHeld(timer);
    for ([[maybe_unused]] const auto iteration : timer) benchmark::DoNotOptimize(loadLargeLevel());
}

void bareJsonParse(benchmark::State& timer) {
    const std::string& text = largeLevelText();
    for ([[maybe_unused]] const auto iteration : timer) benchmark::DoNotOptimize(nlohmann::json::parse(text));
}

BENCHMARK(loadAndCompile)->Unit(benchmark::kMillisecond);
BENCHMARK(bareJsonParse)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool loadRows = addRows({
    atMostTimes(2, "load and compile 100,000 objects, against nlohmann's bare parse", "loadAndCompile",
                "bareJsonParse"),
    counterAtMost(1000, "memory held by the compiled world", "loadAndCompile", "bytes an object"),
});

}  // namespace
}  // namespace ledge::bench
