#include <QApplication>
#include <QDockWidget>
#include <QElapsedTimer>

#include "bench/ratios.h"
#include "bench/scenes.h"
#include "editor/window/main_window.h"
#include "editor/workbench/workspace.h"
#include "level/level_file.h"
#include "level/prefabs/prefab.h"
#include "support/scenes.h"
#include "support/scratch.h"

namespace ledge::bench {
namespace {

/// A lift with spikes on it, and the switch that starts it.
Prefab benchLift() {
    return {.objects = {test::platform("deck", {0, 0}, test::shuttle({100, 0}, 60, Start::onSwitch)),
                        test::childOf("deck", {"spikes", Rect{-16, -16, 32, 16}, Hazard{}}),
                        {"lever", Rect{-96, -32, 32, 32}, Switch{{"deck"}}}}};
}

/// The whole window shows a level of instances, all in view and one selected. Each pass edits their prefab in its own
/// tab, and lasts until the level's canvas and panels have been painted.
void prefabEditInWindow(benchmark::State& run) {
    const test::Scratch scratch;
    Level level{ferryGrid(static_cast<int>(run.range(0))).settings};
    for (int i = 0; i < run.range(0); ++i)
        level.objects.push_back({"lift-" + std::to_string(i), gridPoint(i), Instance{"lift.prefab.json"}});
    const std::filesystem::path prefabFile = scratch.write("lift.prefab.json", formatPrefab(benchLift()));

    MainWindow window;
    window.resize(1280, 720);
    window.show();
    Workspace& workspace = window.workspace();
    Workbench& levelTab = *workspace.open(scratch.write("level.json", formatLevel(level)));
    Document& prefab = workspace.open(prefabFile, Workspace::Show::behind)->document();
    levelTab.playback().setPaused(true);
    levelTab.selection().set({"lift-0"});
    for (QDockWidget* dock : window.findChildren<QDockWidget*>("dock.objects")) dock->raise();
    QApplication::processEvents();

    double speed = 60;
    QElapsedTimer timer;
    timer.start();
    for ([[maybe_unused]] const auto edit : run) {
        Object deck = *prefab.find("deck");
        std::get<Path>(deck.placement.motion).speed = ++speed;
        prefab.apply({"Change Speed", {deck}});
        while (std::get<Path>(levelTab.document().find("lift-0/deck")->placement.motion).speed != speed)
            QApplication::processEvents();
        QApplication::processEvents();
        window.repaint();
    }
    run.counters["ms"] = static_cast<double>(timer.nsecsElapsed()) / 1e6 / static_cast<double>(run.iterations());
}

BENCHMARK(prefabEditInWindow)->Arg(1000)->Arg(4000)->Iterations(10)->Unit(benchmark::kMillisecond);

const bool prefabEditRows =
    addRows({counterAtMost(100, "changing a prefab with 1,000 instances, ms", "prefabEditInWindow/1000", "ms")});

}  // namespace
}  // namespace ledge::bench
