#include <QTest>

#include "app/editor/files/disk_watching.h"
#include "app/editor/files/full_disk.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

namespace ledge::test {
namespace {

constexpr auto theirHero = R"({"runSpeed":  321})";

/// A level whose hero is in heroes/shared.json, open and with an unsaved edit that is not to the hero.
struct LevelSharingAHero {
    LevelSharingAHero() {
        Level level = sceneOf({ground()});
        level.settings.heroFile = "heroes/shared.json";
        editor.window().openLevel().open(scratch.write("level.json", formatLevel(level)));
        editSettings([](LevelSettings& settings) { settings.name = "mine"; });
    }

    void editSettings(const std::function<void(LevelSettings&)>& change) {
        LevelSettings settings = editor.document().settings();
        change(settings);
        editor.document().apply({.text = "Edit", .settings = settings});
    }
    void editHero() {
        editSettings([](LevelSettings& settings) { settings.hero.runSpeed = 123; });
    }
    void save() { editor.key(Qt::Key_S, Qt::ControlModifier); }
    double runSpeed() { return editor.document().settings().hero.runSpeed; }
    LevelSettings saved() const { return loadLevel(scratch / "level.json").settings; }

    Scratch scratch;
    std::filesystem::path heroFile = scratch.write("heroes/shared.json", "{}");
    EditorDriver editor;
};

}  // namespace

class HeroFileTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeOnDiskIsTakenInAndNoUndoRevertsIt() {
        LevelSharingAHero level;
        writeFile(level.heroFile, theirHero);
        QVERIFY(awaitDiskChange(level.editor));
        QCOMPARE(level.runSpeed(), 321.0);
        QCOMPARE(level.editor.document().settings().name, "mine");
        level.editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(level.runSpeed(), 321.0);
        QVERIFY(!level.editor.window().isWindowModified());
        level.save();
        QCOMPARE(readFile(level.heroFile), theirHero);
    }

    void savingLeavesAHeroThatWasNotEditedHere() {
        LevelSharingAHero level;
        const QSignalBlocker deaf(levelWatchOf(level.editor));
        for (const char* text : {theirHero, "<<<<<<< HEAD"}) {
            writeFile(level.heroFile, text);
            level.editSettings([](LevelSettings& settings) { settings.name += '!'; });
            level.save();
            QVERIFY(!level.editor.window().isWindowModified());
            QCOMPARE(readFile(level.heroFile), text);
        }
    }

    void changesOnBothSidesAsk_data() {
        QTest::addColumn<double>("onDisk");
        QTest::addColumn<double>("here");
        QTest::newRow("Keep Mine") << 123.0 << 123.0;
        QTest::newRow("Reload") << 321.0 << 321.0;
        QTest::newRow("Cancel") << 321.0 << 123.0;
    }

    void changesOnBothSidesAsk() {
        for (const bool isWatched : {true, false}) {
            LevelSharingAHero level;
            const QString answer = QTest::currentDataTag();
            levelWatchOf(level.editor).blockSignals(!isWatched);
            level.editHero();
            writeFile(level.heroFile, theirHero);
            level.editor.answer(answer);
            if (isWatched) QVERIFY(awaitDiskChange(level.editor));
            if (isWatched && answer == "Cancel") level.editor.answer(answer);
            level.save();
            QVERIFY(level.editor.lastMessage().startsWith("“shared.json” changed on disk"));
            QTEST(level.saved().hero.runSpeed, "onDisk");
            QTEST(level.runSpeed(), "here");
            QCOMPARE(level.saved().name == "mine", answer != "Cancel");
        }
    }

    void anUnreadableFileIsNotReplaced() {
        LevelSharingAHero level;
        level.editHero();
        level.editor.answer("OK");
        writeFile(level.heroFile, "<<<<<<< HEAD");
        QVERIFY(awaitDiskChange(level.editor));
        QVERIFY(level.editor.lastMessage().startsWith("“shared.json”"));
        level.editor.answer("Keep the Hero in This Level");
        level.save();
        QCOMPARE(readFile(level.heroFile), "<<<<<<< HEAD");
        QCOMPARE(level.saved().hero.runSpeed, 123.0);
    }

    void anUnwritableFileDoesNotStopTheSave() {
        LevelSharingAHero level;
        level.editSettings([](LevelSettings& settings) {
            settings.hero.unknown = {{"note", std::string(40'000, 'x')}};
        });
        std::optional<FullDisk> full(std::in_place);
        level.editor.expectDialog([&full](QDialog&) { full.reset(); });
        level.editor.answer("Keep the Hero in This Level");
        level.save();
        QVERIFY(level.editor.lastMessage().startsWith("“shared.json” could not be saved"));
        QCOMPARE(readFile(level.heroFile), "{}");
        QCOMPARE(level.saved().hero, level.editor.document().settings().hero);
    }

    void withItsFolderGoneThereIsAWayToSave_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<bool>("isBack");
        QTest::newRow("Keep the Hero in This Level") << "" << false;
        QTest::newRow("Write It Again") << "../heroes/shared.json" << true;
        QTest::newRow("Save Only the Level") << "../heroes/shared.json" << false;
    }

    void withItsFolderGoneThereIsAWayToSave() {
        LevelSharingAHero level;
        level.editor.answer("OK");
        remove_all(level.scratch / "heroes");
        QVERIFY(awaitDiskChange(level.editor));
        const QSignalBlocker deaf(levelWatchOf(level.editor));

        const std::filesystem::path copy = level.scratch.write("other/copy.json", "");
        level.editor.chooseFile(fromPath(copy));
        level.editor.answer(QTest::currentDataTag());
        level.editor.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!level.editor.window().isWindowModified());
        QTEST(exists(level.heroFile), "isBack");
        level.scratch.write("heroes/shared.json", "{}");
        QCOMPARE(loadLevel(copy).settings.name, "mine");
        QTEST(toQString(loadLevel(copy).settings.heroFile), "names");
    }

    void aFolderThatComesBackIsWatchedAgain() {
        LevelSharingAHero level;
        level.save();
        level.editor.answer("OK");
        remove_all(level.scratch / "heroes");
        QVERIFY(awaitDiskChange(level.editor));
        QVERIFY(level.editor.window().isWindowModified());
        level.scratch.write("heroes/shared.json", theirHero);
        QTRY_COMPARE_WITH_TIMEOUT(level.runSpeed(), 321.0, diskPatienceMs);
        QVERIFY(!level.editor.window().isWindowModified());
    }

    void aFileChosenLaterIsWatchedToo() {
        LevelSharingAHero level;
        const std::filesystem::path other = level.scratch.write("other.json", json("{'runSpeed': 50}"));
        level.editor.chooseFile(fromPath(other));
        level.editor.action("Use a Hero File").trigger();
        writeFile(other, theirHero);
        QTRY_COMPARE_WITH_TIMEOUT(level.runSpeed(), 321.0, diskPatienceMs);
        level.editor.key(Qt::Key_Z, Qt::ControlModifier);
        level.save();
        QCOMPARE(readFile(level.heroFile), "{}");
        QCOMPARE(readFile(other), theirHero);
    }
};

LEDGE_SUITE(HeroFileTest)

}  // namespace ledge::test

#include "hero_file_test.moc"
