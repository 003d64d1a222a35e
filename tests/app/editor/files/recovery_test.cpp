#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#include "app/editor/editor_driver.h"
#include "app/editor/files/full_disk.h"
#include "app/editor/status_log.h"
#include "editor/window/startup.h"
#include "io/qt_io.h"
#include "level/level_file.h"
#include "support/scenes.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "view/qt_conversions.h"

namespace ledge::test {
namespace {

constexpr int recoveryPatienceMs = 60'000;

QDir copiesFolder() { return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"}; }
qsizetype copyCount() { return copiesFolder().entryList({"*.json"}).size(); }

void editEverything(Document& document) {
    LevelSettings settings = document.settings();
    settings.hero.runSpeed = 321;
    document.apply({"Edit", {solid("unsaved", Rect{0, -100, 64, 16})}, {}, settings});
}

/// This test program again, as an editor that changes a level and is killed without having saved it.
class DoomedEditor {
public:
    DoomedEditor() {
        Level level = sceneOf({ground()});
        level.settings.heroFile = "hero.json";
        scratch_.write("hero.json", "{}");
        scratch_.write("level.json", formatLevel(level));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LEDGE_DOOMED_LEVEL", fromPath(file()));
        environment.insert("LEDGE_DOOMED_DATA", qEnvironmentVariable("XDG_DATA_HOME"));
        environment.insert("TMPDIR", fromPath(scratch_.folder()));
        process_.setProcessEnvironment(environment);
        process_.start(QCoreApplication::applicationFilePath(), {"recovery_test"});
    }
    ~DoomedEditor() { kill(); }

    std::filesystem::path file() const { return scratch_ / "level.json"; }
    void kill() {
        process_.kill();
        process_.waitForFinished();
    }

    static void actIfAsked() {
        if (!qEnvironmentVariableIsSet("LEDGE_DOOMED_LEVEL")) return;
        qputenv("XDG_DATA_HOME", qgetenv("LEDGE_DOOMED_DATA"));
        EditorDriver editor;
        editor.window().openLevel().open(toPath(qEnvironmentVariable("LEDGE_DOOMED_LEVEL")));
        editEverything(editor.document());
        QTest::qWait(2 * recoveryPatienceMs);
        std::exit(1);
    }

private:
    Scratch scratch_;
    QProcess process_;
};

}  // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { DoomedEditor::actIfAsked(); }
    void cleanup() { copiesFolder().removeRecursively(); }

    void killedEditorsWorkComesBack() {
        DoomedEditor doomed;
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 1, recoveryPatienceMs);
        EditorDriver editor;
        QVERIFY(!offerRecovery(editor.workspace()));  // not while it still runs

        doomed.kill();
        editor.answer("Later");
        QVERIFY(!offerRecovery(editor.workspace()));
        editor.answer("Recover");
        QVERIFY(offerRecovery(editor.workspace()));
        QVERIFY(editor.lastMessage().contains("level.json"));
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(copyCount(), 1);  // this editor's own, in case it dies too

        editor.key(Qt::Key_S, Qt::ControlModifier);
        const Level saved = loadLevel(doomed.file());
        QCOMPARE(saved.objects.back().id, "unsaved");
        QCOMPARE(saved.settings.heroFile, "hero.json");
        QCOMPARE(saved.settings.hero.runSpeed, 321.0);
        QVERIFY(saved.settings.editor.empty());
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 0, recoveryPatienceMs);
    }

    void closingProperlyLeavesNothing() {
        {
            EditorDriver editor;
            editEverything(editor.document());
            QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 1, recoveryPatienceMs);
            editor.answer("Discard");
            QVERIFY(editor.window().close());
        }
        QCOMPARE(copiesFolder().entryList(QDir::Files), QStringList());
    }

    void aCopyThatCannotBeWrittenIsReportedAndTheLastOneStays() {
        EditorDriver editor;
        editEverything(editor.document());
        QTRY_COMPARE_WITH_TIMEOUT(copyCount(), 1, recoveryPatienceMs);
        {
            const FullDisk full;
            const StatusLog status(editor);
            editor.document().apply({"Add", {solid(std::string(40'000, 'x'), Rect{0, -200, 64, 16})}});
            QVERIFY(status.await("not safe from a crash", recoveryPatienceMs));
        }
        QCOMPARE(loadLevel(toPath(copiesFolder().entryInfoList({"*.json"}).value(0).filePath())).objects.back().id,
                 "unsaved");
    }

    void abandonedWorkCanBeDiscarded() {
        copiesFolder().mkpath(".");
        writeFile(toPath(copiesFolder().filePath("left.json")), formatLevel(sceneOf({ground()})));
        EditorDriver editor;
        editor.answer("Discard");
        QVERIFY(!offerRecovery(editor.workspace()));
        QCOMPARE(copyCount(), 0);
    }

    void damagedCopyIsReportedOnceAndKept() {
        copiesFolder().mkpath(".");
        writeFile(toPath(copiesFolder().filePath("left.json")), "{\"format\":");
        EditorDriver editor;
        editor.answer("OK");
        QVERIFY(!offerRecovery(editor.workspace()));
        QVERIFY(!offerRecovery(editor.workspace()));
        QVERIFY(copiesFolder().exists("left.json.damaged"));
    }
};

LEDGE_SUITE(RecoveryTest)

}  // namespace ledge::test

#include "recovery_test.moc"
