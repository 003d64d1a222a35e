#include <QTest>

#include "fields/files.h"
#include "level/replay.h"
#include "support/scratch.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class ReplayFileTest : public QObject {
    Q_OBJECT

private slots:
    void versionOneIsReadAndWrittenBack() {
        const auto file = sourceFolder() / "tests/frozen/replay-v1.json";
        const Replay replay = loadReplay(file);
        QCOMPARE(replay.ticks(), 120);
        QVERIFY(replay.at(29) == Buttons{.right = true});
        QVERIFY((replay.at(30) == Buttons{.right = true, .jump = true}));
        QVERIFY((replay.at(62) == Buttons{.left = true, .dash = true}));
        QVERIFY((replay.at(66) == Buttons{.down = true, .jump = true}));
        QVERIFY(replay.at(120) == Buttons());
        QCOMPARE(formatReplay(replay), readTextFile(file));
    }

    void versionTwoIsWrittenOnlyWhileItHoldsUp() {
        const auto file = sourceFolder() / "tests/frozen/replay-v2.json";
        Replay replay = loadReplay(file);
        QVERIFY((replay.at(30) == Buttons{.left = true, .up = true}));
        QCOMPARE(formatReplay(replay), readTextFile(file));
        replay.truncate(30);
        QVERIFY(formatReplay(replay).find(json("'version': 1")) != std::string::npos);
    }

    void truncatingEqualsStoppingEarly() {
        const Replay whole = loadReplay(sourceFolder() / "tests/frozen/replay-v1.json");
        Replay grown;
        for (std::int64_t tick = 0; tick <= whole.ticks(); grown.append(whole.at(tick++))) {
            Replay cut = whole;
            cut.truncate(tick);
            QVERIFY2(cut == grown, std::to_string(tick).c_str());
        }
    }

    void namesEachFault_data() {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("message");
        QTest::newRow("no list") << "7"
                                 << "inputs: must be a list, but is 7";
        QTest::newRow("no pair") << "[[1]]"
                                 << "inputs[0]: must be [ticks, buttons], but is [1]";
        QTest::newRow("negative") << "[[0, ''], [-5, '']]"
                                  << "inputs[1][0]: must be at least 0, but is -5";
        QTest::newRow("too long") << "[[1e15, ''], [1, '']]"
                                  << "inputs[1][0]: must be at most 0, but is 1";
        QTest::newRow("no such button") << "[[1, 'left  crouch']]"
                                        << "inputs[0][1]: \"crouch\" is not a button";
        QTest::newRow("too new a button") << "[[1, 'left up']]"
                                          << "inputs[0][1]: \"up\" needs version 2 of the format";
    }

    void namesEachFault() {
        QFETCH(QString, inputs);
        QFETCH(QString, message);
        const std::string text =
            json("{'format': 'ledge-replay', 'version': 1, 'inputs': " + inputs.toStdString() + "}");
        QCOMPARE(errorOf([&] { parseReplay(text, "x.json"); }).section(';', 0, 0), "x.json: field " + message);
    }
};

LEDGE_SUITE(ReplayFileTest)
#include "replay_file_test.moc"
