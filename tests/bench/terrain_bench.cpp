#include "bench/heap.h"
#include "bench/ratios.h"
#include "fields/files.h"
#include "level/level_file.h"
#include "sim/step.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/terrains.h"

namespace ledge::bench {
namespace {

/// The hero runs to and fro over 1,500 px of level floor, and jumps now and then.
void timeRunning(benchmark::State& timer, const Object& floor) {
    const sim::World world(test::sceneOf({floor}));
    sim::State state = sim::start(world);
    for ([[maybe_unused]] const auto iteration : timer) {
        const bool goesRight = state.tick % 900 < 450 ? state.hero.feet.x < 1500 : state.hero.feet.x < 0;
        sim::step(world, state, {.left = !goesRight, .right = goesRight, .jump = state.tick % 150 < 10});
    }
    if (state.deaths > 0) timer.SkipWithError("The hero has died");
}

void tickOnRectangle(benchmark::State& timer) { timeRunning(timer, test::ground()); }

/// The floor runs through a million cells of hills, and has a joint between chunks every 512 px.
void tickOnTerrain(benchmark::State& timer) {
    std::vector<std::string> rows = test::hillRows(1000, 1000);
    for (int row = 290; row < 305; ++row) rows[row] = std::string(1000, row < 300 ? '.' : '#');
    timeRunning(timer, test::terrain("land", {-4800, -4800}, rows));
}

/// The map is that of `tiledExportsMillionTiles`.
void loadMillionCells(benchmark::State& timer) {
    const test::Scratch scratch;
    const auto file = scratch.write(
        "hills.json", formatLevel(test::sceneOf({test::terrain("land", {}, test::hillRows(1000, 1000))})));
    for ([[maybe_unused]] const auto iteration : timer)
        benchmark::DoNotOptimize(sim::start(sim::World(loadLevel(file))));

    const std::optional<double> before = heapBytes();
    const sim::World world(loadLevel(file));
    world.forEachPartReaching(world.find("land")->box, [](const sim::Body&) {});
    if (before) timer.counters["MB"] = (*heapBytes() - *before) / 1e6;
}

BENCHMARK(tickOnRectangle);
BENCHMARK(tickOnTerrain);
BENCHMARK(loadMillionCells)->UseRealTime()->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool terrainRows = addRows({
    atMostTimes(1.5, "a tick on terrain, against one on a rectangle", "tickOnTerrain", "tickOnRectangle"),
    atMostTimes(1, "load a million cells, against `tiled --export-map`", "loadMillionCells",
                "tiledExportsMillionTiles"),
    counterAtMost(16, "memory held by a million cells, with all their collision", "loadMillionCells", "MB"),
});

}  // namespace
}  // namespace ledge::bench
