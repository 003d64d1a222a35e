#include <QDropEvent>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QThread>

#include "app/editor/editor_driver.h"
#include "app/editor/files/full_disk.h"
#include "editor/files/long_work.h"
#include "editor/files/samples.h"
#include "editor/window/startup.h"
#include "fields/files.h"
#include "level/level_file.h"
#include "support/maps.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

namespace ledge::test {
namespace {

Level ferryLevel() { return sceneOf({ground(), platform("ferry", {100, -50}, shuttle({200, 0}))}); }

void addLedge(EditorDriver& editor) { editor.document().apply({"Add", {solid("ledge", Rect{0, -200, 64, 16})}}); }

}  // namespace

class LevelFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }
    void cleanupTestCase() { QSettings().clear(); }

    void newLevelCanBeWalkedToItsGoal() {
        EditorDriver editor;
        QVERIFY(editor.document().firstTerrain());
        editor.key(Qt::Key_F5);
        editor.press(Qt::Key_D);
        editor.playback().advance(600);
        QVERIFY(editor.playback().state().finished);
        QVERIFY(!editor.window().isWindowModified());
    }

    void unchangedLevelIsSavedByteForByte() {
        const Scratch scratch;
        const auto file = scratch.write("a & <b>.json", formatLevel(ferryLevel()));
        EditorDriver editor;
        editor.chooseFile(fromPath(file));
        editor.key(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(editor.window().windowTitle().startsWith("a & <b>.json"));
        editor.chooseFile(fromPath(scratch / "copy"));
        editor.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(readTextFile(scratch / "copy.json"), readTextFile(file));

        editor.action(fromPath(file)).trigger();  // among the recent files
        QCOMPARE(editor.window().openLevel().origin().file, file);
    }

    void imagePathsFollowSaveAs() {
        const Scratch scratch;
        Level level = ferryLevel();
        level.objects[0].look.image = "art/rock.png";
        scratch.write("two/keep", "");
        EditorDriver editor;
        QVERIFY(editor.window().openLevel().open(scratch.write("one/level.json", formatLevel(level))));
        editor.chooseFile(fromPath(scratch / "two/level.json"));
        editor.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(loadLevel(scratch / "two/level.json").objects[0].look.image, "../one/art/rock.png");
        QCOMPARE(editor.document().find("ground")->look.image, "../one/art/rock.png");
        QVERIFY(!editor.window().isWindowModified());
    }

    void refusedFileLeavesTheLevelAlone() {
        const Scratch scratch;
        EditorDriver editor(ferryLevel());
        editor.chooseFile(fromPath(scratch.write("broken.json", "{\n\"format\": oops")));
        editor.answer("OK");
        editor.key(Qt::Key_O, Qt::ControlModifier);
        QVERIFY2(editor.lastMessage().contains("broken.json") && editor.lastMessage().contains("line 2"),
                 qPrintable(editor.lastMessage()));
        QVERIFY(editor.document().level() == ferryLevel());
    }

    void saveOnAFullDiskKeepsTheFileAndTheChanges() {
        const Scratch scratch;
        Level level = ferryLevel();
        level.settings.name = std::string(40'000, 'x');
        const auto file = scratch.write("level.json", formatLevel(level));
        EditorDriver editor;
        QVERIFY(editor.window().openLevel().open(file));
        addLedge(editor);
        editor.answer("Save");
        editor.answer("OK");
        bool closed = true;
        {
            const FullDisk full;
            closed = editor.window().close();
        }
        QVERIFY(!closed);
        QVERIFY(editor.lastMessage().contains("could not be saved"));
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(readTextFile(file), formatLevel(level));
        QCOMPARE(scratch.listing(), "level.json");
    }

    void leavingAsksFirst() {
        EditorDriver editor(ferryLevel());
        addLedge(editor);
        editor.answer("Cancel");
        editor.key(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(editor.window().isVisible());
        editor.answer("Cancel");
        editor.key(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(editor.document().find("ledge"));
        editor.answer("Discard");
        editor.key(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!editor.document().find("ledge"));
    }

    void droppedFileOpens() {
        const Scratch scratch;
        EditorDriver editor;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fromPath(scratch.write("level.json", formatLevel(ferryLevel()))))});
        const QPoint overCanvas = editor.canvas().mapTo(&editor.window(), QPoint(50, 50));
        QDragEnterEvent enter(overCanvas, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(overCanvas, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(editor.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(editor.window().windowHandle(), &drop);
        QTRY_VERIFY(editor.document().find("ferry"));
    }

    void openingAMapImportsIt() {
        const Scratch scratch;
        EditorDriver editor(ferryLevel());
        editor.chooseFile(fromPath(scratch / "map.tmx"));
        editor.action("Tiled Map").trigger();
        editor.key(Qt::Key_N, Qt::ControlModifier);
        editor.expectDialog([](QDialog& dialog) { dialog.accept(); });
        QVERIFY(editor.window().openLevel().open(scratch / "map.tmx"));
        QVERIFY(editor.document().find("ferry"));
        QVERIFY(editor.window().isWindowModified());
        QVERIFY(editor.window().openLevel().origin().file.empty());  // so Save cannot overwrite the map
    }

    void exportAgainNeedsNoDialog() {
        const Scratch scratch;
        const auto file = scratch.write("level.json", formatLevel(ferryLevel()));
        {
            EditorDriver editor;
            QVERIFY(editor.window().openLevel().open(file));
            editor.chooseFile(fromPath(file));
            editor.answer("OK");
            editor.key(Qt::Key_E, Qt::ControlModifier);
            QVERIFY(editor.lastMessage().contains("own file"));
            editor.chooseFile(fromPath(scratch / "game.json"));
            editor.key(Qt::Key_E, Qt::ControlModifier);
            QCOMPARE(loadLevel(scratch / "game.json").objects.size(), 2U);
        }
        EditorDriver later;
        QVERIFY(later.window().openLevel().open(file));
        addLedge(later);
        later.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(loadLevel(scratch / "game.json").objects.size(), 3U);
        later.chooseFile(fromPath(scratch / "keys.json"));
        later.action("Baked Motion").trigger();
        QVERIFY(readTextFile(scratch / "keys.json").find("ledge-baked") != std::string::npos);
    }

    void noActionReplacesAFileThatTheLevelUses_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("name");
        const auto add = [](const char* action, const QStringList& names) {
            for (const QString& name : names)
                QTest::addRow("%s, %s", action, qPrintable(name)) << QString(action) << name;
        };
        add("Runtime Level", {"hero.json", "rock.png"});
        add("Baked Motion", {"hero.json"});
        add("Tiled Map", {"map.tmx"});
        add("Save Replay", {"level.json", "hero.json"});
        add("Save As", {"hero.json", "map.tmx"});
        add("Move the Hero to a File", {"level.json", "rock.png"});
    }

    void noActionReplacesAFileThatTheLevelUses() {
        QFETCH(QString, action);
        QFETCH(QString, name);
        const Scratch scratch;
        Level level = ferryLevel();
        level.settings.heroFile = "hero.json";
        level.settings.editor = {{"import", Members{{"map", "map.tmx"}}}};
        level.objects[0].look.image = "rock.png";
        scratch.write("hero.json", "{ }");
        scratch.write("rock.png", blankPng(1, 1));
        scratch.write("map.tmx", "<map");
        EditorDriver editor;
        QVERIFY(editor.window().openLevel().open(scratch.write("level.json", formatLevel(level))));
        Replay run;
        run.append({}, 5);
        editor.playback().showRun(run);
        QTRY_VERIFY_WITH_TIMEOUT(editor.action(action).isEnabled(), 30'000);

        const std::filesystem::path file = scratch / name.toStdString();
        const std::string before = readFile(file);
        editor.chooseFile(fromPath(file));
        editor.answer("OK");
        editor.action(action).trigger();
        QVERIFY2(editor.lastMessage().contains(name + ": is "), qPrintable(editor.lastMessage()));
        QCOMPARE(readFile(file), before);
    }

    void anExportWarnsOfAnImageThatIsNoPicture() {
        const Scratch scratch;
        Level level = ferryLevel();
        level.objects[0].look.image = "notes.txt";
        scratch.write("in/notes.txt", "private");
        scratch.write("out/game.json", "");
        EditorDriver editor;
        QVERIFY(editor.window().openLevel().open(scratch.write("in/level.json", formatLevel(level))));
        editor.chooseFile(fromPath(scratch / "out/game.json"));
        editor.answer("OK");
        editor.action("Runtime Level").trigger();
        QVERIFY(editor.lastMessage().contains("\"notes.txt\" is not a picture"));
        QCOMPARE(scratch.listing(), "in in/level.json in/notes.txt out out/game.json");
    }

    void firstStartOpensTheTourAndSavingCopiesIt() {
        const Scratch scratch;
        const std::filesystem::path tour = samplesFolder() / "tour/tour.json";
        const std::string original = readTextFile(tour);
        {
            EditorDriver editor;
            openAtStart(editor.workspace(), {});
            QCOMPARE(editor.document().objectCount(), loadLevel(tour).objects.size());
            addLedge(editor);
            editor.chooseFile(fromPath(scratch / "mine.json"));
            editor.key(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(!editor.window().isWindowModified());
        }
        QCOMPARE(readTextFile(tour), original);
        Level saved = loadLevel(scratch / "mine.json");
        int images = 0;
        rewriteImagePaths(saved, [&](std::string& image) {
            QVERIFY2(image.starts_with("mine-art/") && exists(scratch / image), image.c_str());
            ++images;
        });
        QVERIFY(images > 0);

        EditorDriver later;
        openAtStart(later.workspace(), {});
        QVERIFY(later.document().find("ledge"));
    }

    void longWorkShowsProgressAndCanBeCancelled() {
        EditorDriver editor;
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            const auto* dialog = editor.window().findChild<QProgressDialog*>();
            if (dialog && dialog->value() > 0) QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        });
        user.start(20);
        const auto stopped = std::make_shared<std::atomic<bool>>(false);
        QVERIFY(!runLongWork(editor.window(), "Working", [stopped](WorkProgress& progress) {
            progress.report(0.5);
            while (!progress.isCancelled()) QThread::msleep(5);
            *stopped = true;
        }));
        QTRY_VERIFY(*stopped);
    }
};

LEDGE_SUITE(LevelFilesTest)

}  // namespace ledge::test

#include "level_files_test.moc"
