#include <QTest>

#include "app/cli/shell.h"
#include "fields/files.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class TuneCommandTest : public QObject {
    Q_OBJECT

    /// Two banks 520 px apart, with the goal on the second.
    void writeLevel(const char* name, const std::string& objects, const std::string& settings = {}) const {
        scratch_.write(name, json("{'format': 'ledge-level', 'version': 2, 'bounds': [0, -300, 920, 400]," + settings +
                                  "'spawn': [30, 0], 'objects': [" + objects +
                                  "{'id': 'west', 'type': 'solid', 'rect': [0, 0, 200, 100], 'image': 'rock.png'},"
                                  "{'id': 'east', 'type': 'solid', 'rect': [720, 0, 200, 100]},"
                                  "{'id': 'exit', 'type': 'goal', 'rect': [880, -60, 30, 60]}]}"));
    }

    ShellOutcome run(const QString& line) const { return runShell(line, scratch_.folder()); }

    static Value firstChangeIn(const ShellOutcome& outcome) {
        return parseJson(outcome.output.toStdString(), "output").find("changes")->items().at(0);
    }

    Scratch scratch_;

private slots:
    void initTestCase() {
        scratch_.write("in/hero.json", json("{'runSpeed': 205}"));
        scratch_.write("in/isle.prefab.json",
                       json("{'format': 'ledge-prefab', 'version': 1, 'objects': ["
                            "{'id': 'deck', 'type': 'platform', 'position': [0, 0], 'size': [200, 16]}]}"));
        writeLevel("in/level.json",
                   "{'id': 'isle', 'type': 'prefab', 'source': 'isle.prefab.json', 'position': [460, 0]},",
                   "'hero': 'hero.json',");
        writeLevel("in/empty.json", "");
    }

    void aMemberIsChangedThroughItsInstanceAndPathsFollowTheOutput() {
        const std::string prefab = readTextFile(scratch_ / "in/isle.prefab.json");
        const ShellOutcome outcome = run("ledge tune in/level.json -o out.json");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        const Value change = firstChangeIn(outcome);
        QCOMPARE(change.find("object")->text(), "isle/deck");
        QCOMPARE(change.find("field")->text(), "size.0");
        QCOMPARE(change.find("from")->number(), 200);

        const Level tuned = loadLevel(scratch_ / "out.json");
        QCOMPARE(tuned.objects.at(0).instance()->source, "in/isle.prefab.json");
        QCOMPARE(boundsOf(tuned.objects.at(1)).width, change.find("to")->number());
        QCOMPARE(tuned.objects.at(2).look.image, "in/rock.png");
        QCOMPARE(tuned.settings.heroFile, "in/hero.json");
        QCOMPARE(readTextFile(scratch_ / "in/isle.prefab.json"), prefab);
        QVERIFY(run("ledge tune out.json -o again.json && cmp out.json again.json").output.contains("fine"));
    }

    void theOutputHoldsTheTunedHeroAndItsFileStays() {
        const ShellOutcome outcome = run("ledge tune in/level.json -o fast.json --hero");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QVERIFY(firstChangeIn(outcome).find("object")->isNull());
        const LevelSettings settings = loadLevel(scratch_ / "fast.json").settings;
        QCOMPARE(settings.heroFile, "");
        QVERIFY(settings.hero.runSpeed >= 205);
        QCOMPARE(readTextFile(scratch_ / "in/hero.json"), json("{'runSpeed': 205}"));
    }

    void writesNothingWhenItCannotTellOrIsRefused_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        QTest::newRow("no change helps") << "in/empty.json -o none.json" << 1 << "found no change to a platform";
        QTest::newRow("out of time") << "in/level.json -o none.json --seconds 0" << 1 << "stopped";
        QTest::newRow("over its input") << "in/level.json -o in/level.json" << 2 << "in/level.json";
        QTest::newRow("over its hero") << "in/level.json -o in/hero.json --hero" << 2 << "hero.json";
        QTest::newRow("a window in ms") << "in/level.json -o none.json --window 150" << 2 << "--window must be";
        QTest::newRow("a prefab") << "in/isle.prefab.json -o none.json" << 2 << "takes a level";
    }

    void writesNothingWhenItCannotTellOrIsRefused() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, says);
        const QString before = run("cat in/* *.json").output;
        const ShellOutcome outcome = run("ledge tune " + arguments);
        QCOMPARE(outcome.status, status);
        QVERIFY2(outcome.errors.contains(says), qPrintable(outcome.errors));
        QCOMPARE(outcome.output.contains("unknown"), status == 1);
        QCOMPARE(run("cat in/* *.json").output, before);
    }
};

LEDGE_SUITE(TuneCommandTest)
#include "tune_command_test.moc"
