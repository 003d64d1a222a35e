#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QToolButton>

#include "app/editor/project/project_fixture.h"
#include "editor/panels/form/text_box.h"
#include "fields/files.h"
#include "level/level_file.h"
#include "support/suite.h"
#include "view/game/game_widget.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

class ProjectsTest : public QObject, ProjectFixture {
    Q_OBJECT

private slots:
    void aLoneLevelHasNoPanel() {
        ProjectDriver game;
        QVERIFY(!game.list().isVisible());
        QVERIFY(!game.editor.action("Play Game").isEnabled());
        openThree(game);
        QVERIFY(game.list().isVisible());
        QCOMPARE(game.currentFile(), "a.json");
        game.editor.window().resize(1600, 900);
        game.editor.action("Reset Layout").trigger();
        game.clickRow(1);
        const QSize canvas = game.editor.canvas().size();
        QVERIFY(canvas.width() * canvas.height() >= 1600 * 900 * 65 / 100);
        game.editor.action("Close Project").trigger();
        QVERIFY(!game.list().isVisible());
    }

    void aGameOfThreeLevelsHasOneHero() {
        ProjectDriver game;
        game.editor.chooseFile(fromPath(game.files / "game.json"));
        game.editor.action("New Project").trigger();
        LevelSettings settings = game.editor.document().settings();
        settings.hero.jumpHeight = 77;
        Object ground = *game.editor.document().find("ground");
        ground.tilemap()->cell = {32, 32};
        QCOMPARE(game.editor.document().apply({.text = "Tune", .put = {ground}, .settings = settings}), std::nullopt);
        QVERIFY(game.editor.workbench().save());

        game.editor.action("New Level in Project").trigger();
        game.editor.action("Duplicate Level").trigger();

        QCOMPARE(game.stored().levels, (Names{"level-1.json", "level-2.json", "level-3.json"}));
        QCOMPARE(game.files.listing(), "game.json hero.json level-1.json level-2.json level-3.json");
        QCOMPARE(game.currentFile(), "level-3.json");
        for (const std::string& name : game.stored().levels) {
            const Level level = loadLevel(game.files / name);
            QCOMPARE(level.settings.heroFile, "hero.json");
            QCOMPARE(level.settings.hero.jumpHeight, 77);
            QCOMPARE(level.objects.front().tilemap()->cell.x, 32);
        }
        QTRY_VERIFY_WITH_TIMEOUT(game.verdicts().endsWith("Beatable | Beatable"), patience);
    }

    void theOpenLevelBecomesAProject() {
        ProjectDriver game;
        game.editor.workspace().open(game.files.write("caves/a.json", smallLevel()));
        game.editor.chooseFile(fromPath(game.files / "game.json"));
        game.editor.action("New Project from This Level").trigger();
        QCOMPARE(game.stored().levels, Names{"caves/a.json"});

        game.editor.chooseFile(fromPath(game.files.write("b.json", smallLevel())));
        game.editor.action("Add a Level").trigger();
        game.editor.chooseFile(fromPath(game.files / "game.json"));
        game.editor.answer("OK");
        game.editor.action("Add a Level").trigger();
        QVERIFY(game.editor.lastMessage().contains("not a Ledge level"));
        QCOMPARE(game.rows(), "a | b");
    }

    void changesAreWrittenAtOnceAndUndone() {
        ProjectDriver game;
        game.files.write("a.json", smallLevel({}, key));
        game.files.write("b.json", smallLevel());
        game.files.write("c.json", smallLevel());
        game.open({"a.json", "b.json", "c.json"}, "'mine': 1");
        const Project original = game.stored();

        QVERIFY(game.list().model()->moveRow({}, 0, {}, 3));
        QTRY_COMPARE(game.rows(), "b | c | a");
        game.editor.action("Remove from Project").trigger();
        QCOMPARE(game.stored().levels, (Names{"b.json", "c.json"}));
        undo(game);
        emit game.editor.find<TextBox>("gameName").committed("Ollie");
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Beatable | Beatable | Beatable", patience);
        QMenu& counters = *game.editor.find<QPushButton>("keptCounters").menu();
        emit counters.aboutToShow();
        QCOMPARE(counters.actions().size(), 1);
        counters.actions().front()->trigger();
        QCOMPARE(game.stored().name, "Ollie");
        QCOMPARE(game.stored().keep, Names{"key"});

        for (int step = 0; step < 3; ++step) undo(game);
        QVERIFY(game.stored() == original);
    }

    void theProjectFileFollowsTheDiskAndNeverReplacesIt() {
        ProjectDriver game;
        openThree(game);
        game.files.write("game.json",
                         json("{'format': 'ledge-project', 'version': 1, 'levels': ['a.json', 'b.json']}"));
        QTRY_COMPARE_WITH_TIMEOUT(game.rows(), "a | b", patience);
        game.editor.action("Play It Later").trigger();
        QCOMPARE(game.rows(), "b | a");

        game.files.write("game.json", "<<<<<<< a merge");
        QTRY_VERIFY_WITH_TIMEOUT(game.editor.find<QLabel>("projectFault").isVisible(), patience);
        game.editor.answer("OK");
        game.editor.action("Play It Earlier").trigger();
        game.editor.answer("OK");
        undo(game);
        QTRY_VERIFY(!game.editor.isExpectingDialog());
        QCOMPARE(game.rows(), "b | a");
        QCOMPARE(readFile(game.files / "game.json"), "<<<<<<< a merge");

        game.editor.find<QPushButton>("writeProjectAgain").click();
        QCOMPARE(game.stored().levels, (Names{"b.json", "a.json"}));
        undo(game);  // the step that failed is still there
        QCOMPARE(game.stored().levels, (Names{"a.json", "b.json"}));
    }

    void missingAndBrokenLevelsAreMarked() {
        ProjectDriver game;
        game.files.write("b.json", smallLevel("'to': 'nowhere.json'"));
        game.files.write("c.json", "{");
        game.files.write("d.json", smallLevel({}, wall));
        game.open({"a.json", "b.json", "c.json", "d.json"});
        QCOMPARE(game.currentFile(), "b.json");
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Missing | Beatable | Broken | Not beatable", patience);
        QCOMPARE(game.rows(LevelRows::exitsRole), " | ✕ nowhere.json |  | → the end");
        QVERIFY(!game.list().model()->index(3, 0).data(Qt::DecorationRole).value<QImage>().isNull());
        QTRY_COMPARE_WITH_TIMEOUT(problemsOf(game), "goal invalid", patience);

        game.files.write("a.json", smallLevel());
        QTRY_VERIFY_WITH_TIMEOUT(game.verdicts().startsWith("Beatable"), patience);
        game.clickRow(3);
        QCOMPARE(game.currentFile(), "d.json");
    }

    void verdictsFollowEditsPrefabsAndTheHero() {
        ProjectDriver game;
        const auto writeFence = [&](int height) {
            game.files.write("fence.prefab.json",
                             json("{'format': 'ledge-prefab', 'version': 1, 'objects': [{'id': 'post', 'type': "
                                  "'solid', 'rect': [0, " +
                                  std::to_string(-height) + ", 20, " + std::to_string(height) + "]}]}"));
        };
        writeFence(60);
        game.files.write("hero.json", "{}");
        game.files.write("a.json", smallLevel({}, {}, "'hero': 'hero.json'"));
        game.files.write(
            "b.json",
            smallLevel({}, "{'id': 'f', 'type': 'prefab', 'source': 'fence.prefab.json', 'position': [120, 160]}",
                       "'hero': 'hero.json'"));
        game.open({"a.json", "b.json"});
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Beatable | Beatable", patience);

        LevelSettings settings = game.editor.document().settings();
        settings.hero.jumpHeight = 10;
        game.editor.document().apply({.text = "Tune", .settings = settings});
        QCOMPARE(game.verdicts(), "Checking… | Checking…");
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Beatable | Not beatable", patience);
        undo(game);
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Beatable | Beatable", patience);

        writeFence(1000);
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Beatable | Not beatable", patience);
        Workbench* prefab = game.editor.workspace().open(game.files / "fence.prefab.json");
        QVERIFY(prefab);
        prefab->document().apply({"Lower", {{"post", Rect{0, -20, 20, 20}, Solid{}}}});
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Beatable | Beatable", patience);
    }

    void aLevelWithABrokenPrefabHasNoVerdict() {
        ProjectDriver game;
        game.files.write(
            "a.json",
            smallLevel({}, "{'id': 'f', 'type': 'prefab', 'source': 'gone.prefab.json', 'position': [9, 9]}"));
        game.open({"a.json"});
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Broken", patience);
        QCOMPARE(game.editor.find<QToolButton>("verdict").text(), "Not checked");
        game.editor.document().apply({.text = "Delete", .remove = {"f"}});
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Beatable", patience);
    }

    void aHeroChangedInOneTabCountsInTheOthers() {
        ProjectDriver game;
        game.files.write("hero.json", "{}");
        for (const char* name : {"a.json", "b.json"})
            game.files.write(name, smallLevel({}, "{'id': 'post', 'type': 'solid', 'rect': [120, 100, 20, 60]}",
                                              "'hero': 'hero.json'"));
        game.open({"a.json", "b.json"});
        game.clickRow(1);
        LevelSettings settings = game.editor.document().settings();
        settings.hero.jumpHeight = 10;
        game.editor.document().apply({.text = "Tune", .settings = settings});
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Not beatable | Not beatable", patience);

        game.editor.answer("Discard");
        QVERIFY(game.editor.workspace().close(game.editor.workbench()));
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Beatable | Beatable", patience);
    }

    void aKeptKeyOpensALaterDoor() {
        ProjectDriver game;
        game.files.write("a.json", smallLevel({}, door));
        game.files.write("first.json", smallLevel({}, key));
        game.open({"first.json", "a.json"});
        game.clickRow(1);
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Beatable | Not beatable", patience);
        QTRY_COMPARE_WITH_TIMEOUT(problemsOf(game), "door unknown-counter", patience);

        QMenu& counters = *game.editor.find<QPushButton>("keptCounters").menu();
        emit counters.aboutToShow();
        counters.actions().front()->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Beatable | Beatable", patience);
        QTRY_COMPARE_WITH_TIMEOUT(problemsOf(game), "", patience);
        QTRY_COMPARE_WITH_TIMEOUT(game.editor.find<QToolButton>("verdict").text(), "Not beatable alone", patience);
    }

    void aLevelHasNoVerdictWhileAnUnreadOneMayLeadIntoIt() {
        ProjectDriver game;
        game.files.write(
            "a.json", smallLevel({}, wall + std::string(", {'id': 'well', 'type': 'marker', 'position': [170, 160]}")));
        game.files.write("b.json", smallLevel("'to': 'a.json', 'arrive': 'well'"));
        game.open({"a.json"});
        QTRY_COMPARE_WITH_TIMEOUT(game.verdicts(), "Not beatable", patience);
        QString first;
        connect(
            game.list().model(), &QAbstractItemModel::modelReset, game.list().model(), [&] { first = game.verdicts(); },
            Qt::SingleShotConnection);
        game.editor.chooseFile(fromPath(game.files / "b.json"));
        game.editor.action("Add a Level").trigger();
        QCOMPARE(first, "Checking… | Checking…");
    }

    void theGameIsPlayedSolvedAndExportedWithUnsavedEdits() {
        ProjectDriver game;
        openThree(game);
        game.setGoal({});
        game.clickRow(1);
        std::optional<sim::Game> played;
        const auto takeGame = [&](QDialog& dialog) {
            played = dialog.findChild<GameWidget*>()->playthrough().game();
            dialog.accept();
        };
        game.editor.expectDialog(takeGame);
        game.editor.key(Qt::Key_F9, Qt::ShiftModifier);
        QVERIFY(played && played->entranceFrom(0, sim::bodyIdOf("goal")) == sim::Entrance{.level = 1});

        game.editor.answer("Watch");
        game.editor.expectDialog(takeGame);
        game.editor.answer("Save Replay…");
        game.editor.chooseFile(fromPath(game.files / "way.json"));
        game.editor.answer("Close");
        game.editor.action("Solve Game").trigger();

        game.editor.expectDialog([](QDialog& dialog) { dialog.accept(); });  // the project's own folder
        game.editor.answer("OK");
        game.editor.action("Export Game").trigger();
        const sim::Game sent = sim::loadGame(game.files / "game/game.json");
        const Replay way = loadReplay(game.files / "way.json");
        sim::GameState now = sim::start(sent);
        while (now.tick() < way.ticks()) sim::step(sent, now, way.at(now.tick()));
        QVERIFY(sim::isFinished(sent, now));
        QCOMPARE(game.storedLink("game/a.json"), "");
        QCOMPARE(game.storedLink("a.json"), "c.json");
    }

    void solvingNamesTheLevelInTheWay() {
        ProjectDriver game;
        game.files.write("a.json", smallLevel());
        game.files.write("b.json", smallLevel({}, wall));
        game.open({"a.json", "b.json"});
        game.editor.answer("Open That Level");
        game.editor.action("Solve Game").trigger();
        QVERIFY(game.editor.lastMessage().contains("cannot be beaten"));
        QCOMPARE(game.currentFile(), "b.json");

        game.setGoal({.to = "nowhere.json"});
        game.editor.answer("OK");
        game.editor.action("Play Game").trigger();
        QVERIFY(game.editor.lastMessage().contains("nowhere.json"));
    }
};

LEDGE_SUITE(ProjectsTest)
#include "projects_test.moc"
