#include <QProcess>
#include <QTest>
#include <csignal>
#include <sys/resource.h>

#include "app/clocks.h"
#include "app/view/pictures.h"
#include "fields/files.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

/// `ledge-play` and `ledge render` as a shell with no display sees them.
class ProgramsTest : public QObject {
    Q_OBJECT

    ImageFolder art_;
    QString output_;

    int run(const QString& line) {
        QStringList words = line.split(' ');
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(art_.folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        const QString program = fromPath(programFolder() / toPath(words.takeFirst()));
        process.start(program, words);
        const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
        output_ = process.readAll();
        return ended ? process.exitCode() : -1;
    }

    QImage rendered(const QString& options) {
        return run("ledge render level.json -o out.png" + options) == 0 ? QImage(art_.folder.filePath("out.png"))
                                                                        : QImage();
    }

    /// `how` is SigCgt for a signal that is caught, and SigIgn for one that is ignored.
    static bool handles(qint64 process, const QString& how, int signal) {
        const QString status = toQString(readFile("/proc/" + std::to_string(process) + "/status"));
        const qulonglong mask = status.section(how + ':', 1).section('\n', 0, 0).trimmed().toULongLong(nullptr, 16);
        return ((mask >> (signal - 1)) & 1U) != 0;
    }

private slots:
    void initTestCase() {
        Level level = sceneOf({ground(), platform("ferry", {0, -80}, shuttle({100, 0}))});
        level.settings.bounds = {-100, -100, 300, 120};
        level.objects[0].look.image = "gone.png";
        level.settings.art = std::make_shared<const Art>(
            Art{.background = "#0000ff", .layers = {{"sky", Backdrop{"quarters.png"}, {-100, -100}, {0.5, 0.5}}}});
        writeFile(art_.images.folder() / "level.json", formatLevel(level));
        level.settings.bounds.width = 1'000'000;
        writeFile(art_.images.folder() / "huge.json", formatLevel(level));
        writeFile(art_.images.folder() / "broken.json", "{\n  oops");
    }

    void answers_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("ledge-play --help") << 0 << "--record";
        QTest::newRow("ledge-play") << 2 << "no display";
        QTest::newRow("ledge-play level.json --fast") << 2 << "fast";
        QTest::newRow("ledge-play level.json huge.json") << 2 << "huge.json";
        QTest::newRow("ledge-play absent.json") << 2 << "absent.json";
        QTest::newRow("ledge-play broken.json") << 2 << "line 2";
        QTest::newRow("ledge-play level.json --replay broken.json") << 2 << "broken.json";
        QTest::newRow("ledge-play level.json --record level.json") << 2 << "the level itself";
        QTest::newRow("ledge-play level.json --record nowhere/run.json") << 2 << "no such folder";
        QTest::newRow("ledge-play level.json") << 2 << "no display";
        QTest::newRow("ledge render level.json -o out.png") << 0 << "gone.png";
        QTest::newRow("ledge render level.json -o level.json") << 2 << "is an input";
        QTest::newRow("ledge render huge.json -o out.png") << 2 << "too large";
    }

    void answers() {
        QFETCH(QString, words);
        QTEST(run(QTest::currentDataTag()), "status");
        QVERIFY2(output_.contains(words), qPrintable(output_));
    }

    void savesTheRecordingWhenInterrupted() {
        QProcess player;
        player.setWorkingDirectory(art_.folder.path());
        player.start(fromPath(programFolder() / "ledge-play"), {"level.json", "--record", "run.json"});
        QVERIFY(player.waitForStarted(patienceMs));
        QTRY_VERIFY_WITH_TIMEOUT(handles(player.processId(), "SigCgt", SIGINT), patienceMs);
        kill(static_cast<pid_t>(player.processId()), SIGINT);
        QVERIFY(player.waitForFinished(patienceMs));
        QCOMPARE(player.exitStatus(), QProcess::NormalExit);
        QCOMPARE(run("ledge run level.json --replay run.json"), 0);
    }

    void aRecordingPastTheFileSizeLimitIsAnError() {
        writeFile(art_.images.folder() / "old.json", "old");
        QProcess player;
        player.setWorkingDirectory(art_.folder.path());
        player.setChildProcessModifier([] {
            const rlimit nothing{};
            setrlimit(RLIMIT_FSIZE, &nothing);
        });
        player.start(fromPath(programFolder() / "ledge-play"), {"level.json", "--record", "old.json"});
        QVERIFY(player.waitForStarted(patienceMs));
        QTRY_VERIFY_WITH_TIMEOUT(handles(player.processId(), "SigCgt", SIGINT), patienceMs);
        kill(static_cast<pid_t>(player.processId()), SIGINT);
        QVERIFY(player.waitForFinished(patienceMs));
        QCOMPARE(player.exitCode(), 2);
        QVERIFY(player.readAllStandardError().contains("old.json: cannot be written"));
        QCOMPARE(readFile(art_.images.folder() / "old.json"), "old");
    }

    /// What it then does about a write that fails is tested in tests/app/editor/files.
    void theEditorIsNotKilledByTheFileSizeLimit() {
        QProcess editor;
        editor.start(fromPath(programFolder() / "ledge-editor"), {});
        QVERIFY(editor.waitForStarted(patienceMs));
        const bool survives =
            QTest::qWaitFor([&] { return handles(editor.processId(), "SigIgn", SIGXFSZ); }, patienceMs);
        editor.kill();
        editor.waitForFinished(patienceMs);
        QVERIFY(survives);
    }

    void showsTheCollisionUnderTilesWhoseImageIsMissing() {
        Level level = sceneOf({ground()});
        level.settings.bounds = {-100, -100, 300, 120};
        level.objects[0].look.opacity = 0;
        for (const std::string image : {"quarters.png", "gone.png"}) {
            const TileGrid grid{{8, 8}, {{.columns = 1, .cells = {1}}}};
            level.settings.art = std::make_shared<const Art>(
                Art{.background = "#0000ff", .tiles = {{image, {0, 0, 8, 8}}}, .layers = {{"tiles", grid}}});
            writeFile(art_.images.folder() / "tiled.json", formatLevel(level));
            QCOMPARE(run("ledge render tiled.json -o out.png"), 0);
            QCOMPARE(QImage(art_.folder.filePath("out.png")).pixelColor(250, 110) != Qt::blue, image == "gone.png");
        }
        QCOMPARE(run("ledge render tiled.json -o out.png --art-only"), 0);
        const int placeholderAlpha = QImage(art_.folder.filePath("out.png")).pixelColor(102, 102).alpha();
        QVERIFY(placeholderAlpha > 0 && placeholderAlpha < 64);
    }

    void rendersTheBoundsAtATick() {
        const QImage start = rendered("");
        QCOMPARE(start.size(), QSize(300, 120));
        QCOMPARE(colorsAt(start, {{0, 0}, {20, 5}, {100, 22}, {200, 22}}), "rb?b");
        QCOMPARE(colorsAt(rendered(" --tick 60"), {{100, 22}, {200, 22}}), "b?");
    }

    void rendersTheArtAloneOnTransparency() {
        QCOMPARE(colorsAt(rendered(" --art-only"), {{0, 0}, {20, 5}, {100, 22}}), "r..");
    }
};

LEDGE_SUITE(ProgramsTest)
#include "programs_test.moc"
