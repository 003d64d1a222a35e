#include <QAbstractButton>
#include <QApplication>
#include <algorithm>

#include "bench/longest_frame.h"
#include "bench/ratios.h"
#include "editor/playtesting/playtester.h"
#include "editor/window/main_window.h"
#include "support/suite.h"

namespace ledge::bench {
namespace {

/// The time until the open panel has all three rates, and the longest turn of the event loop meanwhile. The level is in
/// motion, so the canvas is painted all along.
void playtestInWindow(benchmark::State& run) {
    MainWindow window;
    window.resize(1600, 900);
    window.show();
    window.workspace().open(test::sourceFolder() / "samples/crumbling-run/crumbling-run.json");
    for (int turn = 0; turn < 3; ++turn) QApplication::processEvents();
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>("clearRate"))
        if (button->isVisible()) button->click();
    for (int turn = 0; turn < 3; ++turn) QApplication::processEvents();

    const auto isDone = [&](int jitter) {
        const PlaytestResult* result =
            Playtester::of(window.workspace()).find(window.tab().document().world().fingerprint(), jitter);
        return result && result->isDone;
    };
    for ([[maybe_unused]] const auto pass : run)
        run.counters["ms"] = longestFrameUntil([&] { return std::ranges::all_of(offeredJitters, isDone); });
}

BENCHMARK(playtestInWindow)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

const bool playtestPanelRows =
    addRows({counterAtMost(frameMilliseconds, "the longest frame while a playtest fills in its panel and heat map",
                           "playtestInWindow", "ms")});

}  // namespace
}  // namespace ledge::bench
