#include <QTest>

#include "formats/runs_file.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class RunsFileTest : public QObject {
    Q_OBJECT

    static QString faultOfRuns(const std::string& runs) {
        const std::string text = json("{'format': 'ledge-runs', 'version': 1, 'runs': [" + runs + "]}");
        return errorOf([&] { parseRuns(text, "x.json"); });
    }

    static std::string repeated(const std::string& item, std::size_t count) {
        std::string items = item;
        for (std::size_t i = 1; i < count; ++i) items += "," + item;
        return items;
    }

private slots:
    void versionOneIsRead() {
        const RunsFile file = loadRuns(sourceFolder() / "tests/frozen/runs-v1.json");
        QCOMPARE(file.game, "Two Caves");
        QCOMPARE(file.runs.size(), 2U);
        const SavedRun& run = file.runs[0];
        QVERIFY(run.finished && !file.runs[1].finished);
        QCOMPARE(run.replay.ticks(), 244);
        QVERIFY(run.replay.at(90) == Buttons{.up = true});
        QVERIFY(
            (run.lives[0] ==
             SavedLife{"a.json", LifeEnd::died, DeathCause::hazard, {100, 60}, {{{30, 160}, {64.5, 160}, {100, 60}}}}));
        QCOMPARE(run.lives[1].trail.size(), 2U);
        QCOMPARE(run.lives[2].level, "caves/b.json");
        QVERIFY(parseRuns(formatRuns(file), "saved.json") == file);
    }

    void namesEachFault_data() {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("life");
        QTest::addColumn<QString>("message");
        const QString start = "'level': 'a.json', 'end': 'died', 'at': [0, 0], ";
        QTest::newRow("half a point") << "" << start + "'trail': [[1, 2, 3]]"
                                      << "lives[0].trail[0]: must be [x, y, x, y, ...]";
        QTest::newRow("an empty line") << "" << start + "'trail': [[]]"
                                       << "lives[0].trail[0]: must be [x, y, x, y, ...]";
        QTest::newRow("far away") << "" << start + "'trail': [[1, 1e300]]"
                                  << "lives[0].trail[0][1]: must be at most";
        QTest::newRow("no such cause") << "" << start + "'trail': [], 'cause': 'age'"
                                       << "lives[0].cause: ";
        QTest::newRow("no level") << ""
                                  << "'end': 'goal', 'at': [0, 0], 'trail': []"
                                  << "lives[0].level: is missing";
        QTest::newRow("too new a button") << "[1, 'up']" << start + "'trail': []"
                                          << "replay.inputs[0][1]: \"up\" needs version 2";
    }

    void namesEachFault() {
        QFETCH(QString, inputs);
        QFETCH(QString, life);
        QFETCH(QString, message);
        const QString run =
            "{'id': 'r', 'replay': {'format': 'ledge-replay', 'version': 1, 'inputs': [%1]}, 'lives': [{%2}]}";
        const QString fault = faultOfRuns(run.arg(inputs, life).toStdString());
        QVERIFY2(fault.startsWith("x.json: field runs[0]." + message), qPrintable(fault));
    }

    void refusesWhatIsPastALimit() {
        QVERIFY(faultOfRuns(repeated("0", limits::runs + 1)).endsWith("has more than 10000 runs"));
        const std::string run = "{'lives': [" + repeated("0", limits::lives / 2 + 1) + "]}";
        QVERIFY(faultOfRuns(repeated(run, 2)).endsWith("has more than 100000 lives in all"));
        const std::string large((limits::runsMegabytes << 20) + 1, ' ');
        QCOMPARE(errorOf([&] { parseRuns(large, "x.json"); }), "x.json: is larger than 32 MB");
        const std::string newer = json("{'format': 'ledge-runs', 'version': 2}");
        QVERIFY(errorOf([&] { parseRuns(newer, "x.json"); }).contains("update Ledge"));
    }
};

LEDGE_SUITE(RunsFileTest)
#include "runs_file_test.moc"
