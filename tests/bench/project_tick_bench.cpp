#include "bench/ratios.h"
#include "bench/scenes.h"
#include "sim/game_state.h"
#include "sim/step.h"

namespace ledge::bench {
namespace {

void tickOfLoneLevel(benchmark::State& timer) {
    const sim::World world(ferryGrid(100));
    sim::State state = sim::start(world);
    for ([[maybe_unused]] const auto iteration : timer) sim::step(world, state, {});
}

void tickOfProject(benchmark::State& timer) {
    Project project;
    for (int level = 0; level < 200; ++level) project.levels.push_back(std::to_string(level) + ".json");
    const sim::World world(ferryGrid(100));
    const sim::Game game(project, "project.json", std::vector(project.levels.size(), world));
    sim::GameState now = sim::start(game);
    for ([[maybe_unused]] const auto iteration : timer) sim::step(game, now, {});
}

BENCHMARK(tickOfLoneLevel);
BENCHMARK(tickOfProject);

[[maybe_unused]] const bool projectTickRows = addRows({
    atMostTimes(1.2, "a tick in a project of 200 levels, against its level alone", "tickOfProject", "tickOfLoneLevel"),
});

}  // namespace
}  // namespace ledge::bench
