#include <QTest>

#include "app/cli/shell.h"
#include "fields/json.h"
#include "level/level_file.h"
#include "support/course.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class PlaytestCommandTest : public QObject {
    Q_OBJECT

    ShellOutcome run(const QString& line) const { return runShell(line, scratch_.folder()); }
    static Value answerOf(const ShellOutcome& outcome) { return parseJson(outcome.output.toStdString(), "output"); }

    Scratch scratch_;

private slots:
    void initTestCase() {
        scratch_.write("hard.json", formatLevel(Course().gap(155).level()));
        scratch_.write("hopeless.json", formatLevel(Course().gap(400).level()));
    }

    void printsTheRunsTheDeathsAndTheJumps() {
        const ShellOutcome outcome = run("ledge playtest hard.json --runs 50 --jitter 80");
        QCOMPARE(outcome.status, 0);
        const Value answer = answerOf(outcome);
        QCOMPARE(answer.find("runs")->number(), 50);
        QCOMPARE(answer.find("clearRate")->number(), answer.find("cleared")->number() / 50);
        QCOMPARE(answer.find("deaths")->items().at(0).find("cause")->text(), "fell");
        QVERIFY(answer.find("jumps")->items().at(0).find("chance")->number() < 0.7);
    }

    void aLevelWithNoWayIsNeverClearedAndSaysWhy() {
        const ShellOutcome outcome = run("ledge playtest hopeless.json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(answerOf(outcome).find("runs")->number(), 200);
        QCOMPARE(answerOf(outcome).find("cleared")->number(), 0);
        QCOMPARE(*answerOf(outcome).find("medianSeconds"), Value());
        QVERIFY2(outcome.errors.contains("hopeless.json: the model knows no way"), qPrintable(outcome.errors));
    }

    void aSearchThatRunsOutOfTimeSaysSo() {
        const ShellOutcome outcome = run("ledge playtest hard.json --seconds 0");
        QCOMPARE(answerOf(outcome).find("cleared")->number(), 0);
        QVERIFY2(outcome.errors.contains("more --seconds"), qPrintable(outcome.errors));
    }
};

LEDGE_SUITE(PlaytestCommandTest)
#include "playtest_command_test.moc"
