#include <QApplication>
#include <QElapsedTimer>

#include "bench/ratios.h"
#include "bench/scenes.h"
#include "editor/window/main_window.h"
#include "editor/window/theme.h"
#include "level/level_file.h"
#include "support/scratch.h"

namespace ledge::bench {
namespace {

constexpr int openTabCount = 4;

/// The whole window at 1600 x 900, with the style that the other benchmarks go without.
struct TabsRig {
    TabsRig() {
        applyTheme();
        window.emplace();
        window->setWindowState(Qt::WindowNoState);
        window->resize(1600, 900);
        window->show();
    }
    ~TabsRig() {
        window.reset();
        qApp->setStyleSheet({});
    }

    /// Lays the window out, and then paints it.
    static void finishFrame() {
        QApplication::processEvents();
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);  // as the program's event loop would
    }

    test::Scratch scratch;
    std::optional<MainWindow> window;
};

/// Goes round tabs that have each been shown before. Each has a level of so many moving platforms, at the zoom of play.
void tabSwitch(benchmark::State& run) {
    TabsRig rig;
    const std::string text = formatLevel(ferryGrid(static_cast<int>(run.range(0))));
    Tabs& tabs = rig.window->workspace();
    for (int number = 0; number < openTabCount; ++number) {
        tabs.open(rig.scratch.write(std::to_string(number) + ".json", text));
        tabs.front().playback().setPaused(true);
        tabs.front().canvas().setZoom(1);
        TabsRig::finishFrame();
    }
    QElapsedTimer timer;
    timer.start();
    for ([[maybe_unused]] const auto turn : run) {
        tabs.step(1);
        TabsRig::finishFrame();
    }
    run.counters["ms"] = static_cast<double>(timer.nsecsElapsed()) / 1e6 / static_cast<double>(run.iterations());
}

BENCHMARK(tabSwitch)->Arg(100)->Arg(10'000)->Iterations(100)->Unit(benchmark::kMillisecond)->UseRealTime();

const bool tabRows =
    addRows({counterAtMost(frameMilliseconds, "switching tabs and painting the window, ms", "tabSwitch/100", "ms"),
             counterAtMost(frameMilliseconds, "the same with 10,000 platforms in each", "tabSwitch/10000", "ms")});

}  // namespace
}  // namespace ledge::bench
