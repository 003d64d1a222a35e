#include <QTest>

#include "app/editor/editor_driver.h"
#include "fields/files.h"
#include "level/level_file.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"

namespace ledge::test {
namespace {

constexpr int diskPatienceMs = 30'000;

std::string levelWithLedge(const std::string& id) {
    return formatLevel(sceneOf({ground(), solid(id, Rect{0, -200, 64, 16})}));
}

struct WatchedLevel {
    WatchedLevel() { editor.window().openLevel().open(file); }
    void edit() { editor.document().apply({"Add", {solid("mine", Rect{0, -100, 64, 16})}}); }

    Scratch scratch;
    std::filesystem::path file = scratch.write("level.json", levelWithLedge("first"));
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
        QTest::qWait(800);  // a dialog would fail the test
        QVERIFY(level.editor.document().find("mine"));
    }

    void spoiledFileLeavesTheLevelOpen_data() {
        QTest::addColumn<bool>("removed");
        QTest::newRow("merge conflict") << false;
        QTest::newRow("removed") << true;
    }

    void spoiledFileLeavesTheLevelOpen() {
        QFETCH(bool, removed);
        WatchedLevel level;
        level.editor.answer("OK");
        removed ? void(remove(level.file)) : writeFile(level.file, "<<<<<<< HEAD");
        QTRY_VERIFY_WITH_TIMEOUT(!level.editor.isExpectingDialog(), diskPatienceMs);
        QVERIFY(level.editor.document().find("first"));
        QVERIFY(level.editor.window().isWindowModified());
        level.editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readTextFile(level.file), levelWithLedge("first"));
    }

    void changedHeroFileReloads() {
        const Scratch scratch;
        Level level = sceneOf({ground()});
        level.settings.heroFile = "heroes/hero.json";
        scratch.write("heroes/hero.json", "{}");
        EditorDriver editor;
        QVERIFY(editor.window().openLevel().open(scratch.write("level.json", formatLevel(level))));
        scratch.write("heroes/hero.json", json("{'runSpeed': 321}"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.document().settings().hero.runSpeed, 321.0, diskPatienceMs);
    }
};

LEDGE_SUITE(DiskChangesTest)

}  // namespace ledge::test

#include "disk_changes_test.moc"
