#include <QLabel>
#include <QSettings>
#include <QStatusBar>
#include <QTest>

#include "app/editor/window/game_folder.h"
#include "editor/window/startup.h"
#include "editor/window/tab_strip.h"
#include "fields/files.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

namespace ledge::test {
namespace {

QString titlesOfTabs(EditorDriver& editor) {
    const auto& strip = editor.find<TabStrip>();
    QStringList titles;
    for (int index = 0; index < strip.count(); ++index) titles.append(strip.tabText(index));
    return titles.join(' ');
}

void clickOnTab(EditorDriver& editor, int index, Qt::MouseButton button = Qt::LeftButton) {
    auto& strip = editor.find<TabStrip>();
    QTest::mouseClick(&strip, button, {}, strip.tabRect(index).center());
    editor.settle();
}

}  // namespace

class TabsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }
    void cleanupTestCase() { QSettings().clear(); }

    void eachTabHasItsOwnUndoViewAndSelection() {
        GameFolder game;
        EditorDriver& editor = game.editor;
        LevelTab& one = game.open(game.one);
        QVERIFY(!editor.find<TabStrip>().isVisible());
        GameFolder::addSolid(one, "first");
        one.selection().set({"first"});
        one.canvas().setZoom(2);

        LevelTab& two = game.open(game.two);
        QVERIFY(editor.find<TabStrip>().isVisible() && !one.canvas().isVisible() && two.canvas().hasFocus());
        QVERIFY(!editor.window().isWindowModified() && !editor.action("Undo").isEnabled());
        GameFolder::addSolid(two, "second");
        QCOMPARE(titlesOfTabs(editor), "one.json* two.json*");
        editor.key(Qt::Key_X);
        QVERIFY(editor.action("Goal").isChecked());

        editor.key(Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(one.isCurrent() && editor.window().windowTitle().startsWith("one.json"));
        QVERIFY(editor.action("Select").isChecked());
        QCOMPARE(editor.selection().ids(), Ids{"first"});
        QCOMPARE(editor.canvas().zoom(), 2.0);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!one.document().find("first") && two.document().find("second"));
        QCOMPARE(titlesOfTabs(editor), "one.json two.json*");
    }

    void aFileHasOneTabByAnyPathAndARefusedOneHasNone() {
        GameFolder game;
        LevelTab& one = game.open(game.one);
        game.open(game.two);
        create_symlink(game.one, game.scratch / "link.json");
        QCOMPARE(&game.open(game.scratch / "caves/../link.json"), &one);
        game.editor.answer("OK");
        QVERIFY(!game.editor.workspace().open(game.scratch.write("broken.json", "{")));
        game.open(game.scratch.write("caves/one.json", GameFolder::levelText("other", "../")));
        QVERIFY(titlesOfTabs(game.editor).endsWith("/one.json two.json caves/one.json"));
    }

    void tabsAreReorderedAndClosed() {
        GameFolder game;
        EditorDriver& editor = game.editor;
        GameFolder::addSolid(game.open(game.one), "mine");
        game.open(game.two);
        game.open(game.lift);
        editor.find<TabStrip>().moveTab(2, 0);
        QCOMPARE(titlesOfTabs(editor), "lift.prefab.json one.json* two.json");
        editor.key(Qt::Key_Tab, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.workbench().levelFile(), game.two);
        clickOnTab(editor, 0);
        editor.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(editor.workbench().levelFile(), game.one);
        clickOnTab(editor, 1, Qt::MiddleButton);
        QCOMPARE(titlesOfTabs(editor), "one.json*");

        editor.answer("Save");
        editor.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(loadLevel(game.one).objects.back().id, "mine");
        QCOMPARE(titlesOfTabs(editor), "untitled.json");
        QTRY_COMPARE_WITH_TIMEOUT(editor.workspace().findChildren<LevelTab*>().size(), 1, patienceMs);
    }

    void pastingInAnotherTabRewritesPaths() {
        GameFolder game;
        LevelTab& one = game.open(game.one);
        Object rock = solid("rock", Rect{0, -300, 32, 32});
        rock.look.image = "art/rock.png";
        one.document().apply({"Add", {rock}});
        one.selection().set({"rock", "lift"});
        game.editor.key(Qt::Key_C, Qt::ControlModifier);
        LevelTab& two = game.open(game.two);
        game.editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(two.document().find("rock") && two.document().find("lift-2/deck"));
        QCOMPARE(two.document().find("rock")->look.image, "../art/rock.png");
        QCOMPARE(two.document().find("lift-2")->instance()->source, "../lift.prefab.json");
    }

    void aTabBehindRestsAndThenGoesOn() {
        GameFolder game;
        LevelTab& one = game.open(game.one);
        game.editor.key(Qt::Key_F5);
        game.open(game.two).playback().setPaused(true);
        QVERIFY(!one.playback().isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(game.editor.isIdle(), patienceMs);
        game.editor.workspace().setCurrent(one);
        QVERIFY(!one.playback().isPaused());
    }

    void theCanvasKeepsMostOfTheWindow() {
        GameFolder game;
        game.editor.window().resize(1600, 900);
        game.editor.settle();
        game.editor.action("Reset Layout").trigger();
        for (const std::filesystem::path& file : {game.one, game.two, game.lift, game.one}) {
            const QWidget& canvas = *game.open(file).canvas().viewport();
            QVERIFY(canvas.width() * canvas.height() >= 0.65 * 1600 * 900);
        }
    }

    void aMessageHidesTheHintOfEveryTab() {
        GameFolder game;
        game.open(game.one);
        game.open(game.lift);
        game.editor.window().statusBar()->showMessage("Saved");
        game.editor.key(Qt::Key_Tab, Qt::ControlModifier);
        const auto& hint = game.editor.find<QLabel>("hint");
        QVERIFY(!hint.isVisible());
        game.editor.window().statusBar()->clearMessage();
        QVERIFY(hint.isVisible());
    }

    void undoTakesTheWindowsStepsAndTheTabsInTurn() {
        GameFolder game;
        EditorDriver& editor = game.editor;
        QUndoStack shared;
        editor.workspace().addUndoStack(shared);
        LevelTab& one = game.open(game.one);
        GameFolder::addSolid(one, "early");
        shared.push(new QUndoCommand("Reorder Levels"));
        GameFolder::addSolid(one, "late");
        const auto stepsAfter = [&](Qt::Key key) {
            editor.key(key, Qt::ControlModifier);
            return std::pair(one.document().undoStack().index(), shared.index());
        };
        for (const auto& expected : {std::pair(1, 1), std::pair(1, 0), std::pair(0, 0)})
            QCOMPARE(stepsAfter(Qt::Key_Z), expected);
        for (const auto& expected : {std::pair(1, 0), std::pair(1, 1), std::pair(2, 1)})
            QCOMPARE(stepsAfter(Qt::Key_Y), expected);
        game.open(game.two);
        QVERIFY(editor.action("Undo Reorder Levels").isEnabled());
    }

    void theNextStartHasTheSameTabs() {
        GameFolder game;
        openAtStart(game.editor.workspace(), {game.one, game.lift, game.two});
        game.open(game.lift);
        QVERIFY(game.editor.window().close());
        EditorDriver later;
        openAtStart(later.workspace(), {});
        QCOMPARE(titlesOfTabs(later), "one.json lift.prefab.json two.json");
        QVERIFY(later.workbench().editsPrefab());
    }

    void editingAPrefabChangesEveryInstanceUntilItIsDiscarded() {
        GameFolder game;
        LevelTab& one = game.open(game.one);
        LevelTab& lift = game.open(game.lift);
        GameFolder::widenDeck(lift, 128);
        QCOMPARE(GameFolder::deckWidthIn(one), 128.0);
        LevelTab& two = game.open(game.two);
        QCOMPARE(GameFolder::deckWidthIn(two), 128.0);
        QVERIFY(!one.isModified() && !two.isModified());

        game.editor.answer("Discard");
        QVERIFY(game.editor.workspace().close(lift));
        QCOMPARE(GameFolder::deckWidthIn(one), 64.0);
        QCOMPARE(GameFolder::deckWidthIn(two), 64.0);
    }

    void aPrefabIsSavedAsOneWithAllThatItHeld() {
        GameFolder game;
        Prefab prefab{.name = "Rider", .objects = {childOf("outside", solid("seat", Rect{0, 0, 16, 16}))}};
        prefab.clocks["beat"] = {};
        prefab.properties = {{"author", "me"}};
        const auto file = game.scratch.write("rider.json", formatPrefab(prefab));
        LevelTab& tab = game.open(file);
        QVERIFY(tab.editsPrefab());
        tab.selection().set({"seat"});
        game.editor.key(Qt::Key_Right);
        game.editor.key(Qt::Key_F5);
        QVERIFY(!tab.playback().isPlaying());
        game.editor.key(Qt::Key_S, Qt::ControlModifier);
        translate(prefab.objects.front(), {1, 0});
        QCOMPARE(readTextFile(file), formatPrefab(prefab));
        for (const ListedAction& listed : tab.menus().listActions())
            QVERIFY2(!QStringList({"Spawn", "Solve", "Play", "Hero Settings", "Export Again"}).contains(listed.text),
                     qPrintable(listed.text));
    }

    void aPrefabSavedUnderAnotherNameLetsGoOfItsInstances() {
        GameFolder game;
        LevelTab& one = game.open(game.one);
        LevelTab& lift = game.open(game.lift);
        GameFolder::widenDeck(lift, 128);
        game.editor.chooseFile(fromPath(game.scratch / "caves/wide"));
        game.editor.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(readTextFile(game.scratch / "caves/wide.prefab.json"), GameFolder::prefabText(128));
        QCOMPARE(GameFolder::deckWidthIn(one), 64.0);
    }

    void aPrefabThatComesToHoldItselfIsMendedByUndo() {
        GameFolder game;
        LevelTab& one = game.open(game.one);
        LevelTab& lift = game.open(game.lift);
        QVERIFY(!lift.document().apply({"Add", {{"inner", Vec2{0, -64}, Instance{"lift.prefab.json"}}}}));
        QVERIFY(!one.document().prefabFaults().empty());
        QTRY_VERIFY_WITH_TIMEOUT(!lift.document().prefabFaults().empty(), patienceMs);
        game.editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(GameFolder::deckWidthIn(one), 64.0);
    }
};

LEDGE_SUITE(TabsTest)

}  // namespace ledge::test

#include "tabs_test.moc"
