#include <ledge/ledge.h>

#include "bench/ratios.h"
#include "level/level_file.h"
#include "support/scenes.h"
#include "support/terrains.h"

namespace ledge::bench {
namespace {

/// The flat list of a view of 1280 x 720 px on a terrain of a million cells, with 300 moving platforms in it.
void listedFrame(benchmark::State& run) {
    Level level = test::sceneOf({test::terrain("hills", {-4000, 16}, test::hillRows(2000, 500))});
    for (int row = 0; row < 15; ++row)
        for (int column = 0; column < 20; ++column)
            level.objects.push_back(test::platform("lift-" + std::to_string(level.objects.size()),
                                                   {column * 60.0, row * 44.0}, test::shuttle({30, 0}, 20 + column)));
    Game game = Game::parse(formatLevel(level));
    game.step({});
    FrameList frames(game);
    for ([[maybe_unused]] const auto iteration : run)
        run.counters["items"] = static_cast<double>(frames.draw(game, {{0, 0, 1280, 720}, 0.5, 1.5}).size());
    run.counters["ms"] =
        benchmark::Counter(1e-3, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}

BENCHMARK(listedFrame)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool frameListRows = addRows({
    counterAtMost(1, "ms to list a frame of terrain and 300 platforms for a game", "listedFrame", "ms"),
});

}  // namespace
}  // namespace ledge::bench
