#include <QRegularExpression>
#include <QTest>

#include "app/cli/shell.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "support/pits.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class ExploreCommandTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private slots:
    void initTestCase() {
        scratch_.write("pit.json", formatLevel(banksWith({pitFloor(160)})));
        scratch_.write("gap.json", formatLevel(banksWith({{"high", Rect{100, -300, 16, 16}, Pickup{}}})));
        scratch_.write("game.json",
                       json("{'format': 'ledge-project', 'version': 1, 'name': 'G', 'levels': ['gap.json']}"));
    }

    void answers_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("pattern");
        QTest::newRow("ledge explore pit.json") << 1 << "complete.: true.*object.: .pit";
        QTest::newRow("ledge explore gap.json") << 0 << "complete.: true.*deadEnds.: \\[\\].*unreached.: \\[.high.\\]";
        QTest::newRow("ledge explore gap.json --seconds 0") << 0 << "complete.: false.*stopped.*unreached.: \\[\\]";
        QTest::newRow("ledge explore game.json") << 2 << "game.json.*project";
    }

    void answers() {
        QFETCH(int, status);
        QFETCH(QString, pattern);
        const ShellOutcome outcome = runShell(QTest::currentDataTag(), scratch_.folder());
        const QString said = outcome.output + outcome.errors;
        QCOMPARE(outcome.status, status);
        QVERIFY2(said.contains(QRegularExpression(pattern)), qPrintable(said));
    }

    void aDeadEndsReplayIsAFileThatEndsThere() {
        const Value found =
            parseJson(runShell("ledge explore pit.json", scratch_.folder()).output.toStdString(), "output");
        const Value& end = found.find("deadEnds")->items().at(0);
        scratch_.write("in.json", toJson(*end.find("replay")));
        const Value last = parseJson(
            runShell("ledge run pit.json --replay in.json", scratch_.folder()).output.toStdString(), "output");
        QCOMPARE(toJson(*last.find("hero")->find("on")), toJson(*end.find("object")));
        QCOMPARE(toJson(*last.find("hero")->find("position")), toJson(*end.find("position")));
    }
};

LEDGE_SUITE(ExploreCommandTest)
#include "explore_command_test.moc"
