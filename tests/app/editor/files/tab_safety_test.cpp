#include <QDir>
#include <QStandardPaths>
#include <QTest>

#include "app/editor/files/disk_watching.h"
#include "app/editor/files/full_disk.h"
#include "app/editor/status_log.h"
#include "app/editor/window/game_folder.h"
#include "editor/files/shared_file_change.h"
#include "editor/window/startup.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

namespace ledge::test {
namespace {

QDir tabCopiesFolder() { return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"}; }
QStringList tabCopies() { return tabCopiesFolder().entryList({"*.json", "*.prefab"}); }

void setRunSpeedIn(Workbench& tab, double speed) {
    LevelSettings settings = tab.document().settings();
    settings.hero.runSpeed = speed;
    tab.document().apply({.text = "Edit", .settings = settings});
}

/// Returns once that tab has dealt with a change to its file or its hero's.
bool awaitLookOf(LevelTab& tab) {
    return QSignalSpy(tab.openLevel().findChild<DiskWatch*>(), &DiskWatch::changed).wait(diskPatienceMs);
}

}  // namespace

class TabSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { tabCopiesFolder().removeRecursively(); }

    void everyTabsWorkComesBackAfterAKill() {
        GameFolder game;
        GameFolder::addSolid(game.open(game.one), "mine");
        GameFolder::widenDeck(game.open(game.lift), 128);
        game.editor.document().apply({"Add", {solid("anchor", Rect{0, 0, 8, 8})}});
        game.open(game.two);
        QTRY_COMPARE_WITH_TIMEOUT(tabCopies().size(), 2, patienceMs);
        // What a kill leaves: the copies, and no process that holds their locks.
        const QDir copies = tabCopiesFolder();
        for (const QString& copy : tabCopies())
            QVERIFY(QFile::copy(copies.filePath(copy), copies.filePath("left" + copy)));
        for (Workbench* tab : game.editor.workspace().tabs()) {
            tab->document().undoStack().setClean();
            QVERIFY(game.editor.workspace().close(*tab));
        }

        game.editor.answer("Recover All");
        QVERIFY(offerRecovery(game.editor.workspace()));
        Workbench* one = game.editor.workspace().tabOf(game.one);
        QVERIFY(one && one->document().find("mine") && one->document().find("lift/anchor"));
        QVERIFY(game.editor.workspace().saveAll());
        const Level saved = loadLevel(game.one);
        QCOMPARE(saved.objects.back().id, "mine");
        QCOMPARE(saved.objects.size(), 6U);
        QVERIFY(parsePrefab(readTextFile(game.lift), game.lift).editor.empty());
        QTRY_COMPARE_WITH_TIMEOUT(tabCopies(), QStringList(), patienceMs);
    }

    void quittingAsksAboutEveryTabAndOneFailureStopsIt() {
        GameFolder game;
        GameFolder::addSolid(game.open(game.lift), std::string(40'000, 'x'));
        GameFolder::addSolid(game.open(game.two), "mine");
        game.open(game.one);
        game.editor.answer("Cancel");
        QVERIFY(!game.editor.window().close());
        const QString asked = game.editor.lastMessage();
        QVERIFY2(asked.contains("lift.prefab.json\ntwo.json") && !asked.contains("one.json"), qPrintable(asked));

        game.editor.answer("Save All");
        game.editor.answer("OK");
        bool closed = true;
        {
            const FullDisk full;
            closed = game.editor.window().close();
        }
        QVERIFY(!closed);
        QVERIFY(game.editor.workbench().editsPrefab() && game.editor.window().isWindowModified());
        QCOMPARE(readTextFile(game.lift), GameFolder::prefabText(64));
        QCOMPARE(loadLevel(game.two).objects.back().id, "mine");
    }

    void aTabBehindReloadsOrKeepsItsQuestionUntilItIsShown() {
        GameFolder game;
        LevelTab& one = game.open(game.one);
        game.open(game.two);
        writeFile(game.one, GameFolder::levelText("theirs"));
        QTRY_VERIFY_WITH_TIMEOUT(one.document().find("theirs"), diskPatienceMs);

        GameFolder::addSolid(one, "mine");
        writeFile(game.one, GameFolder::levelText("again"));
        while (one.document().undoStack().cleanIndex() >= 0) QVERIFY(awaitLookOf(one));  // a dialog would fail the test
        const std::string theirs = readFile(game.one);
        game.editor.workspace().fileRewritten(game.one, game.one, theirs,
                                              theirs);  // which does not answer the question
        game.editor.answer("Reload");
        game.editor.workspace().setCurrent(one);
        QTRY_VERIFY_WITH_TIMEOUT(one.document().find("again"), diskPatienceMs);
    }

    void aTabBehindWhoseFileIsGoneCountsAsUnsaved() {
        GameFolder game;
        LevelTab& lift = game.open(game.lift);
        LevelTab& one = game.open(game.one);
        remove(game.lift);
        QTRY_VERIFY_WITH_TIMEOUT(lift.isModified(), diskPatienceMs);
        QCOMPARE(GameFolder::deckWidthIn(one), 64.0);
        game.editor.key(Qt::Key_S, Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(readTextFile(game.lift), GameFolder::prefabText(64));
    }

    void instancesFollowAPrefabOnDisk() {
        GameFolder game;
        LevelTab& one = game.open(game.one);
        LevelTab& two = game.open(game.two);
        const auto follows = [&](double width) {
            return QTest::qWaitFor(
                [&] { return GameFolder::deckWidthIn(one) == width && GameFolder::deckWidthIn(two) == width; },
                diskPatienceMs);
        };
        writeFile(game.lift, GameFolder::prefabText(96));
        QVERIFY(follows(96));
        const StatusLog status(game.editor);
        writeFile(game.lift, "<<<<<<< HEAD");
        QVERIFY(follows(0) && status.await("lift.prefab.json", diskPatienceMs));
        writeFile(game.lift, GameFolder::prefabText(32));
        QVERIFY(follows(32));
        remove(game.lift);
        QVERIFY(follows(0));
        writeFile(game.lift, GameFolder::prefabText(64));
        QVERIFY(follows(64));
        game.open(game.lift);
        writeFile(game.lift, GameFolder::prefabText(160));
        QVERIFY(follows(160));
        QVERIFY(!one.isModified() && !two.isModified());
    }

    void aMissingPrefabStopsOnlyExports() {
        GameFolder game;
        remove(game.lift);
        LevelTab& one = game.open(game.one);
        QVERIFY(one.save());
        QCOMPARE(readTextFile(game.one), GameFolder::levelText("one"));
        game.editor.chooseFile(fromPath(game.scratch / "out.json"));
        game.editor.answer("OK");
        game.editor.action("Runtime Level").trigger();
        QVERIFY2(game.editor.lastMessage().contains("lift.prefab.json"), qPrintable(game.editor.lastMessage()));
        QVERIFY(!exists(game.scratch / "out.json"));
    }

    void tabsThatShareAHeroNeverOverwriteEachOtherUnasked() {
        GameFolder game;
        LevelTab& two = game.open(game.two);
        LevelTab& one = game.open(game.one);
        setRunSpeedIn(one, 111);
        QVERIFY(one.save());
        QTRY_COMPARE_WITH_TIMEOUT(two.document().settings().hero.runSpeed, 111.0, diskPatienceMs);

        setRunSpeedIn(one, 222);
        setRunSpeedIn(two, 333);
        const QSignalBlocker deaf(one.openLevel().findChild<DiskWatch*>());  // so that only saving asks
        game.editor.answer("Cancel");
        QVERIFY(two.save());
        QVERIFY(!one.save());
        QVERIFY(game.editor.lastMessage().contains("hero.json"));
        QCOMPARE(loadLevel(game.one).settings.hero.runSpeed, 333.0);
        QCOMPARE(one.document().settings().hero.runSpeed, 222.0);
    }

    void undoLeavesAMaterialThatAnotherTabHasChangedSince() {
        GameFolder game;
        const auto material = game.scratch.write("rock.material.json", "first");
        LevelTab& one = game.open(game.one);
        LevelTab& two = game.open(game.two);
        one.document().undoStack().push(new SharedFileChange(one, "Edit Material", material, "one's"));
        two.document().undoStack().push(new SharedFileChange(two, "Edit Material", material, "two's"));
        const StatusLog status(game.editor);
        one.document().undoStack().undo();
        QCOMPARE(readFile(material), "two's");
        QVERIFY(status.await("rock.material.json", 0));
        two.document().undoStack().undo();
        QCOMPARE(readFile(material), "one's");
    }

    void noTabWritesOverWhatAnotherHasOpenOrUses() {
        GameFolder game;
        game.open(game.one);
        game.editor.key(Qt::Key_N, Qt::ControlModifier);
        for (const std::filesystem::path& file : {game.one, game.lift, game.scratch / "hero.json"}) {
            const std::string before = readFile(file);
            game.editor.answer("OK");
            QVERIFY(!game.editor.window().openLevel().saveTo(file));
            QVERIFY2(game.editor.lastMessage().contains("another tab"), qPrintable(game.editor.lastMessage()));
            QCOMPARE(readFile(file), before);
        }
    }

    void aChangeJustBeforeTheEditorsOwnIsStillNoticed() {
        GameFolder game;
        LevelTab& one = game.open(game.one);
        const std::string both = GameFolder::levelText("theirs") + '\n';
        writeFile(game.one, both);
        game.editor.workspace().fileRewritten(game.one, game.one, GameFolder::levelText("theirs"), both);
        QTRY_VERIFY_WITH_TIMEOUT(one.document().find("theirs"), diskPatienceMs);
    }

    void aTabFollowsItsFileWhenTheEditorMovesIt() {
        GameFolder game;
        LevelTab& one = game.open(game.one);
        GameFolder::addSolid(one, "mine");
        const auto moved = game.scratch.write("caves/moved.json", GameFolder::levelText("one", "../"));
        const std::string before = readFile(game.one);
        remove(game.one);
        game.editor.workspace().fileRewritten(game.one, moved, before, readFile(moved));
        QVERIFY(awaitLookOf(one));  // a dialog would fail the test
        QCOMPARE(one.name(), "moved.json");
        QCOMPARE(GameFolder::deckWidthIn(one), 64.0);
        game.editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!one.isModified() && one.save());
        QCOMPARE(readTextFile(moved), GameFolder::levelText("one", "../"));
    }
};

LEDGE_SUITE(TabSafetyTest)

}  // namespace ledge::test

#include "tab_safety_test.moc"
