#include <QDropEvent>
#include <QMimeData>
#include <QTest>
#include <QToolButton>

#include "app/editor/project/project_driver.h"
#include "app/editor/status_log.h"
#include "editor/runs/death_groups.h"
#include "formats/runs_file.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

namespace ledge::test {
namespace {

/// The project that the frozen file of runs was played in.
struct TwoCaves : ProjectDriver {
    static constexpr int patience = 60'000;  // ms
    static constexpr Vec2 death{100, 60};    // in a.json

    TwoCaves() {
        files.write("a.json", smallLevel({}, {}, "'name': 'First Cave'"));
        files.write("caves/b.json", smallLevel());
    }

    void openProject(const std::string& name = "Two Caves") {
        open({"a.json", "caves/b.json"}, "'name': '" + name + "'");
    }

    void drop(const std::vector<std::filesystem::path>& dropped) {
        QList<QUrl> urls;
        for (const std::filesystem::path& file : dropped) urls.append(QUrl::fromLocalFile(fromPath(file)));
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&editor.window(), &enter);
        QDropEvent event({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        const StatusLog log(editor);
        QCoreApplication::sendEvent(&editor.window(), &event);
        QVERIFY(log.await(" run", patience));
        QTRY_VERIFY_WITH_TIMEOUT(!editor.isExpectingDialog(), patience);
        editor.settle();
    }

    QString summary() {
        const auto& button = editor.find<QToolButton>("testerRuns");
        return button.isVisible() ? button.text() : QString();
    }

    QColor colorAt(Vec2 point) {
        const QImage picture = editor.canvas().viewport()->grab().toImage();
        return picture.pixelColor((editor.canvas().toPixel(point) * picture.devicePixelRatio()).toPoint());
    }

    bool showsDeath() {
        const QColor color = colorAt(death);
        return color.red() > 200 && color.green() < 130;
    }

    std::filesystem::path frozen = sourceFolder() / "tests/frozen/runs-v1.json";
};

}  // namespace

class TesterRunsTest : public QObject {
    Q_OBJECT

private slots:
    void eachLevelOfAProjectShowsItsOwn() {
        TwoCaves game;
        game.openProject();
        QCOMPARE(game.summary(), "");
        QVERIFY(!game.showsDeath());
        const Vec2 onTrail{82.25, 110};
        const QColor bare = game.colorAt(onTrail);

        game.drop({game.frozen});
        QCOMPARE(game.summary(), "2 runs · 1 finish · 2 deaths");
        QVERIFY(game.showsDeath() && game.colorAt(onTrail) != bare);
        QVERIFY(!game.editor.window().isWindowModified());

        game.editor.workspace().open(game.files / "caves/b.json");
        game.editor.settle();
        QCOMPARE(game.summary(), "1 run · 1 finish · 0 deaths");
        QVERIFY(!game.showsDeath());
    }

    void theyOutlastAnEditAndCanBeHiddenOrCleared() {
        TwoCaves game;
        game.openProject();
        game.drop({game.frozen});
        game.editor.document().apply({"Add", {{"wall", Rect{40, 0, 200, 160}, Solid{}}}});
        QVERIFY(game.showsDeath());

        game.editor.action("Show Testers' Runs").trigger();
        QVERIFY(!game.showsDeath() && game.summary().endsWith("(hidden)"));
        game.editor.action("Show Testers' Runs").trigger();
        QVERIFY(game.showsDeath());
        game.editor.action("Clear Testers' Runs").trigger();
        QVERIFY(!game.showsDeath() && game.summary().isEmpty());
    }

    void aRunInSeveralFilesCountsOnceAndABrokenFileStopsNoOther() {
        TwoCaves game;
        game.openProject();
        RunsFile later = loadRuns(game.frozen);
        later.runs[1].replay.append({}, 60);
        later.runs[1].lives.back().end = LifeEnd::goal;
        later.runs.push_back(later.runs[0]);
        later.runs.back().id = "third";
        const auto broken = game.files.write("broken.json", json("{'format': 'ledge-runs', 'version': 1, 'runs': 3}"));

        game.editor.answer("OK");
        game.drop({broken, game.files.write("later.json", formatRuns(later)), game.frozen});
        QVERIFY(game.editor.lastMessage().contains("broken.json: field runs: must be a list"));
        QCOMPARE(game.summary(), "3 runs · 3 finishes · 3 deaths");
    }

    void runsOfAnotherGameAreNamedAndWaitForIt() {
        TwoCaves game;
        game.openProject("Another");
        game.editor.answer("OK");
        game.drop({game.frozen});
        QVERIFY(game.editor.lastMessage().contains("a.json, of “Two Caves”\ncaves/b.json, of “Two Caves”"));
        QCOMPARE(game.summary(), "No runs in this level");
        QVERIFY(!game.showsDeath());

        game.editor.workspace().openAny(game.files.write(
            "old.json", json("{'format': 'ledge-project', 'version': 1, 'name': 'Two Caves', 'levels': ['a.json']}")));
        QTRY_COMPARE(game.summary(), "2 runs · 1 finish · 2 deaths");
    }

    void aLevelOutsideTheProjectsFolderIsKnownByItsExportedPath() {
        TwoCaves game;
        game.editor.workspace().openAny(game.files.write(
            "caves/game.json",
            json("{'format': 'ledge-project', 'version': 1, 'name': 'Two Caves', 'levels': ['../a.json']}")));
        RunsFile file = loadRuns(game.frozen);
        for (SavedRun& run : file.runs)
            for (SavedLife& life : run.lives) life.level = "levels/a.json";
        game.drop({game.files.write("outside.json", formatRuns(file))});
        QCOMPARE(game.summary(), "2 runs · 1 finish · 2 deaths");
    }

    void theUserMaySayThatItIsThisLevel() {
        TwoCaves game;
        game.editor.workspace().open(game.files / "a.json");
        game.editor.answer("Show Here");
        game.drop({game.frozen});
        QCOMPARE(game.summary(), "2 runs · 1 finish · 2 deaths");
        QVERIFY(game.showsDeath());
    }

    void theFileMenuOpensTheRunsOfALoneLevel() {
        TwoCaves game;
        game.editor.workspace().open(game.files / "a.json");
        RunsFile lone = loadRuns(game.frozen);
        lone.game = "First Cave";
        lone.runs[0].lives.pop_back();
        game.editor.chooseFile(fromPath(game.files.write("lone.runs.json", formatRuns(lone))));
        game.editor.action("Open Testers' Runs").trigger();
        game.editor.settle();
        QCOMPARE(game.summary(), "2 runs · 1 finish · 2 deaths");
    }

    void nearDeathsAreCountedTogether() {
        const std::vector<DeathGroup> groups = groupDeaths({{0, 0}, {2, 90}, {4, 6}, {13, 0}}, 10);
        QCOMPARE(groups.size(), 3U);
        QCOMPARE(groups[0].count, 2);
        QVERIFY((groups[0].centre == Vec2{2, 3}));
    }

    void groupsThatEndUpCloseAreOne() {
        const std::vector<DeathGroup> groups = groupDeaths({{0, 0}, {9, 0}, {9, 0}, {11, 0}}, 10);
        QCOMPARE(groups.size(), 1U);
        QCOMPARE(groups[0].count, 4);
        QCOMPARE(groups[0].centre.x, 7.25);
    }
};

LEDGE_SUITE(TesterRunsTest)

}  // namespace ledge::test

#include "tester_runs_test.moc"
