#include <QTest>

#include "app/editor/files/disk_watching.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

namespace ledge::test {
namespace {

std::string levelWithLedge(const std::string& id) {
    return formatLevel(sceneOf({ground(), solid(id, Rect{0, -200, 64, 16})}));
}

struct WatchedLevel {
    WatchedLevel() { editor.window().openLevel().open(file); }
    void edit() { editor.document().apply({"Add", {solid("mine", Rect{0, -100, 64, 16})}}); }

    Scratch scratch;
    std::filesystem::path file = scratch.write("game/levels/level.json", levelWithLedge("first"));
    EditorDriver editor;
};

}  // namespace

class DiskChangesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanLevelReloadsAndKeepsItsView() {
        WatchedLevel level;
        level.editor.selection().set({"ground"});
        level.editor.canvas().setZoom(2);
        level.editor.canvas().panBy({300, 100});
        const Rect view = level.editor.canvas().visibleRect();
        for (const char* id : {"second", "third"}) {  // replacing a file ends a plain watch on it
            writeFile(level.file, levelWithLedge(id));
            QTRY_VERIFY_WITH_TIMEOUT(level.editor.document().find(id), diskPatienceMs);
        }
        QVERIFY(!level.editor.window().isWindowModified());
        QCOMPARE(level.editor.selection().ids(), Ids{"ground"});
        QCOMPARE(level.editor.canvas().zoom(), 2.0);
        QVERIFY(distance(level.editor.canvas().visibleRect().centre(), view.centre()) < 2);
    }

    void changedLevelAsks_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("reload") << "Reload";
        QTest::newRow("keep") << "Keep Mine";
    }

    void changedLevelAsks() {
        QFETCH(QString, answer);
        WatchedLevel level;
        level.edit();
        level.editor.answer(answer);
        writeFile(level.file, levelWithLedge("theirs"));
        QTRY_VERIFY_WITH_TIMEOUT(!level.editor.isExpectingDialog(), diskPatienceMs);
        const bool kept = answer == "Keep Mine";
        QCOMPARE(level.editor.document().find("mine") != nullptr, kept);
        QCOMPARE(level.editor.document().find("theirs") == nullptr, kept);
        level.editor.document().undoStack().undo();
        QCOMPARE(level.editor.window().isWindowModified(), kept);  // no step of its history is what is on disk
    }

    void ownSaveAndTheSameBytesAreNoChange() {
        WatchedLevel level;
        level.editor.key(Qt::Key_S, Qt::ControlModifier);
        level.edit();
        writeFile(level.file, readTextFile(level.file));
        QVERIFY(awaitDiskChange(level.editor));  // a dialog would fail the test
        QVERIFY(level.editor.document().find("mine"));
    }

    void removedFileIsWrittenAgain() {
        WatchedLevel level;
        level.editor.answer("OK");
        remove(level.file);
        QVERIFY(awaitDiskChange(level.editor));
        QVERIFY(level.editor.window().isWindowModified());
        level.editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readTextFile(level.file), levelWithLedge("first"));
    }

    void unreadableFileIsNotReplaced() {
        WatchedLevel level;
        level.editor.answer("OK");
        writeFile(level.file, "{\n<<<<<<< HEAD");
        QVERIFY(awaitDiskChange(level.editor));
        QVERIFY(level.editor.lastMessage().contains("level.json: line 2: a merge conflict"));
        QVERIFY(level.editor.window().isWindowModified());

        level.editor.answer("Save As…");
        level.editor.chooseFile(fromPath(level.scratch / "mine.json"));
        level.editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readTextFile(level.file), "{\n<<<<<<< HEAD");
        QCOMPARE(readTextFile(level.scratch / "mine.json"), levelWithLedge("first"));
    }

    void folderThatComesBackIsWatchedAgain_data() {
        QTest::addColumn<bool>("renamed");
        QTest::addColumn<QString>("ledge");
        QTest::newRow("removed, back the same") << false << "first";
        QTest::newRow("removed, back changed") << false << "second";
        QTest::newRow("renamed, back changed") << true << "second";
    }

    void folderThatComesBackIsWatchedAgain() {
        QFETCH(bool, renamed);
        QFETCH(QString, ledge);
        WatchedLevel level;
        level.editor.answer("OK");
        renamed ? rename(level.scratch / "game", level.scratch / "away") : void(remove_all(level.scratch / "game"));
        QVERIFY(awaitDiskChange(level.editor));
        QVERIFY(level.editor.window().isWindowModified());

        level.scratch.write("game/levels/level.json", levelWithLedge(ledge.toStdString()));
        QTRY_VERIFY_WITH_TIMEOUT(!level.editor.window().isWindowModified(), diskPatienceMs);
        QVERIFY(level.editor.document().find(ledge.toStdString()));
        writeFile(level.file, levelWithLedge("third"));
        QTRY_VERIFY_WITH_TIMEOUT(level.editor.document().find("third"), diskPatienceMs);
    }

    void saveComparesWithTheDiskItself() {
        WatchedLevel level;
        const QSignalBlocker deaf(levelWatchOf(level.editor));
        level.edit();
        writeFile(level.file, levelWithLedge("theirs"));
        level.editor.answer("Cancel");
        level.editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(level.editor.lastMessage().contains("“level.json” changed on disk"));
        QCOMPARE(readTextFile(level.file), levelWithLedge("theirs"));
        QVERIFY(level.editor.window().isWindowModified());

        level.editor.answer("Replace");
        level.editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadLevel(level.file).objects.back().id, "mine");
    }

    void puttingOffTheQuestionIsNoConsent() {
        WatchedLevel level;
        level.edit();
        level.editor.answer("Cancel");
        writeFile(level.file, levelWithLedge("theirs"));
        QVERIFY(awaitDiskChange(level.editor));
        level.editor.answer("Cancel");
        level.editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readTextFile(level.file), levelWithLedge("theirs"));
    }
};

LEDGE_SUITE(DiskChangesTest)

}  // namespace ledge::test

#include "disk_changes_test.moc"
