#include <QInputDialog>
#include <QTest>

#include "app/editor/project/project_fixture.h"
#include "editor/panels/form/goal_lists.h"
#include "editor/panels/form/text_box.h"
#include "fields/files.h"
#include "level/level_file.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

using namespace ledge;
using namespace ledge::test;

class ProjectLinksTest : public QObject, ProjectFixture {
    Q_OBJECT

private slots:
    void aGoalsLinksArePickedFromLists() {
        ProjectDriver game;
        game.files.write("a.json", smallLevel());
        game.files.write("caves/b.json", smallLevel({}, "{'id': 'well', 'type': 'marker', 'position': [9, 160]}"));
        game.open({"a.json", "caves/b.json"});
        const auto listFor = [&](std::string_view field) {
            return goalListFor(field, *game.editor.document().find("goal"), game.editor.workbench()).all().join(' ');
        };
        QCOMPARE(listFor("to"), "a.json caves/b.json");
        QCOMPARE(listFor("arrive"), "goal well floor");

        game.editor.selection().set({"goal"});
        game.editor.settle();
        for (const char* field : {"to", "arrive"})
            QVERIFY(game.editor.find<QWidget>(field).findChild<TextBox*>()->isReadOnly());
        game.setGoal({.to = "a.json", .arrive = "well"});
        QCOMPARE(listFor("arrive"), "goal floor");
        QTRY_COMPARE_WITH_TIMEOUT(problemsOf(game), "goal invalid", patience);
    }

    void renamingMendsFilesTabsAndHistories() {
        ProjectDriver game;
        openThree(game);
        game.clickRow(2);
        game.setGoal({.to = "a.json"});
        Document& moved = game.editor.document();
        game.clickRow(0);
        game.setGoal({.to = "b.json"});
        std::filesystem::create_directory(game.files / "caves");

        game.moveFile(2, "caves/deep.json");

        QCOMPARE(game.files.listing(), "a.json b.json caves caves/deep.json game.json");
        QCOMPARE(game.stored().levels.back(), "caves/deep.json");
        QCOMPARE(game.storedLink("a.json"), "caves/deep.json");
        QCOMPARE(game.storedLink("b.json"), "caves/deep.json");
        QCOMPARE(game.storedLink("caves/deep.json"), "");  // what was unsaved stays so
        QCOMPARE(std::get<Goal>(moved.find("goal")->role).to, "../a.json");
        QVERIFY(!moved.undoStack().isClean());
        game.editor.document().undoStack().undo();
        QCOMPARE(std::get<Goal>(game.editor.document().find("goal")->role).to, "caves/deep.json");
        QVERIFY(game.editor.workspace().saveAll());  // with no question about changes on disk
        QCOMPARE(game.storedLink("caves/deep.json"), "../a.json");
    }

    void aRenamingIsUndone() {
        ProjectDriver game;
        openThree(game);
        game.rename(2, "b", true);
        QCOMPARE(game.files.listing(), "a.json b.json c.json game.json");
        game.rename(2, "end");
        QCOMPARE(game.rows(), "a | b | end");
        undo(game);
        QCOMPARE(game.files.listing(), "a.json b.json c.json game.json");
        QCOMPARE(game.storedLink("b.json"), "c.json");
        QCOMPARE(std::get<Goal>(game.editor.document().find("goal")->role).to, "c.json");
    }

    void renamingKeepsAChangeMadeOnDiskDuringItsDialog() {
        ProjectDriver game;
        openThree(game);
        game.editor.expectDialog([&](QDialog& dialog) {
            game.files.write("a.json", smallLevel("'to': 'c.json'", key));
            QTest::qWait(1500);  // for the watch, which shows no sign while a dialog is open
            dynamic_cast<QInputDialog&>(dialog).setTextValue("end");
            dialog.accept();
        });
        game.list().setCurrentIndex(game.list().model()->index(2, 0));
        game.editor.action("Rename Level").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(game.editor.document().find("key"), patience);
        QCOMPARE(std::get<Goal>(game.editor.document().find("goal")->role).to, "end.json");
    }

    void aLevelThatCannotBeReadIsNotReplacedOnceRenamed() {
        ProjectDriver game;
        openThree(game);
        Workbench& first = game.editor.workbench();
        game.clickRow(1);
        game.files.write("a.json", "<<<<<<< a merge");
        QTRY_VERIFY_WITH_TIMEOUT(!first.document().undoStack().isClean(), patience);
        game.rename(0, "start");
        game.editor.answer("Cancel");
        QVERIFY(!first.save());
        QCOMPARE(readFile(game.files / "start.json"), "<<<<<<< a merge");
    }

    void newFilesDoNotTakeTheNamesOfMissingOnes() {
        ProjectDriver game;
        game.files.write("hero.json", "{}");
        game.files.write("a-1.json", smallLevel());
        game.open({"a-1.json", "a-2.json"});
        QVERIFY(game.editor.workspace().open(game.files.write("a-3.json", smallLevel({}, key, "'hero': 'hero.json'")),
                                             Workspace::Show::behind));
        std::filesystem::remove(game.files / "a-3.json");
        std::filesystem::remove(game.files / "hero.json");
        game.editor.action("Duplicate Level").trigger();
        QCOMPARE(game.files.listing(), "a-1.json a-4.json game.json hero-2.json");
    }

    void goalsFollowTheObjectThatTheyArriveAt() {
        ProjectDriver game;
        const std::string well = "{'id': 'well', 'type': 'marker', 'position': [9, 160]}";
        game.files.write("a.json", smallLevel("'to': 'a.json', 'arrive': 'well'", well));
        game.files.write("b.json", smallLevel("'to': 'a.json', 'arrive': 'well'", well));
        game.files.write("c.json", smallLevel("'to': 'b.json', 'arrive': 'well'"));
        game.open({"a.json", "b.json", "c.json"});
        const auto arrivals = [&] {
            QStringList ids;
            for (Workbench* tab : game.editor.workspace().tabs())
                ids.append(toQString(std::get<Goal>(tab->document().find("goal")->role).arrive));
            return ids.join(' ');
        };
        game.editor.document().rename("well", "pit");
        QTRY_COMPARE_WITH_TIMEOUT(arrivals(), "pit pit", patience);
        QCOMPARE(game.currentFile(), "a.json");
        undo(game);
        QTRY_COMPARE_WITH_TIMEOUT(arrivals(), "well well", patience);
        game.editor.document().undoStack().redo();
        QVERIFY(game.editor.workspace().saveAll());  // at once, as when it takes an id that is still being typed
        QCOMPARE(arrivals(), "pit pit");
        QCOMPARE(sim::loadGame(game.files / "game.json").levels().size(), 3U);  // which throws for a broken link
    }
};

LEDGE_SUITE(ProjectLinksTest)
#include "project_links_test.moc"
