#include <QApplication>
#include <QElapsedTimer>
#include <QListView>

#include "bench/longest_frame.h"
#include "bench/ratios.h"
#include "editor/files/starter_level.h"
#include "editor/project/level_rows.h"
#include "editor/window/main_window.h"
#include "level/level_file.h"
#include "support/scratch.h"

namespace ledge::bench {
namespace {

constexpr int levelsInProject = 200;

/// Each level is a little different, so that none shares another's verdict.
struct LargeProject {
    LargeProject() {
        Project project;
        for (int number = 0; number < levelsInProject; ++number) {
            Level level = starterLevel();
            level.settings.spawn.x += number;
            project.levels.push_back("level-" + std::to_string(number) + ".json");
            files.write(project.levels.back(), formatLevel(level));
        }
        files.write("project.json", formatProject(project));
    }

    test::Scratch files;
};

std::unique_ptr<MainWindow> shownWindow() {
    auto window = std::make_unique<MainWindow>();
    window->resize(1600, 900);
    window->show();
    QApplication::processEvents();
    return window;
}

/// From File > Open in a fresh window until that has been painted.
void openInWindow(benchmark::State& run, const char* name) {
    const LargeProject project;
    for ([[maybe_unused]] const auto opening : run) {
        const std::unique_ptr<MainWindow> window = shownWindow();
        QElapsedTimer timer;
        timer.start();
        window->workspace().openAny(project.files / name);
        QApplication::processEvents();
        window->repaint();
        run.SetIterationTime(static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
}

void openFirstLevelAlone(benchmark::State& run) { openInWindow(run, "level-0.json"); }
void openProjectOf200(benchmark::State& run) { openInWindow(run, "project.json"); }

/// The time until the last verdict, and the longest turn of the event loop meanwhile.
void fillInProjectOf200(benchmark::State& run) {
    const LargeProject project;
    const std::unique_ptr<MainWindow> window = shownWindow();
    window->workspace().openAny(project.files / "project.json");
    for (int turn = 0; turn < 3; ++turn) QApplication::processEvents();
    const QModelIndex last = window->findChild<QListView*>("levelList")->model()->index(levelsInProject - 1, 0);
    for ([[maybe_unused]] const auto pass : run)
        run.counters["ms"] = longestFrameUntil([&] { return last.data(LevelRows::verdictRole) != "Checking…"; });
}

BENCHMARK(openFirstLevelAlone)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(openProjectOf200)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(fillInProjectOf200)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

const bool projectRows =
    addRows({atMostTimes(1.25, "opening a project of 200 levels, against its first level alone", "openProjectOf200",
                         "openFirstLevelAlone"),
             counterAtMost(frameMilliseconds, "the longest frame while its thumbnails and verdicts fill in",
                           "fillInProjectOf200", "ms")});

}  // namespace
}  // namespace ledge::bench
