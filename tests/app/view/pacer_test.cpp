#include <QSignalSpy>
#include <QTest>

#include "app/clocks.h"
#include "support/suite.h"
#include "view/pacer.h"

using namespace ledge;
using namespace ledge::test;

class PacerTest : public QObject {
    Q_OBJECT

private slots:
    void drawnTimeFollowsTheWall_data() {
        QTest::addColumn<int>("tickRate");
        QTest::addColumn<int>("frameRate");
        QTest::addColumn<double>("speed");
        QTest::newRow("alike") << 60 << 60 << 1.0;
        QTest::newRow("fast screen") << 10 << 144 << 1.0;
        QTest::newRow("fast ticks") << 1000 << 30 << 4.0;
        QTest::newRow("slow motion") << 60 << 60 << 0.1;
    }

    void drawnTimeFollowsTheWall() {
        QFETCH(int, tickRate);
        QFETCH(int, frameRate);
        QFETCH(double, speed);
        Pacer pacer;
        pacer.setTickRate(tickRate);
        pacer.setSpeed(speed);
        int tick = 0;
        connect(&pacer, &Pacer::advanced, this, [&](int ticks) { tick += ticks; });
        for (int frame = 1; frame <= 10 * frameRate; ++frame) {
            pacer.elapse(1.0 / frameRate);
            QVERIFY(pacer.share() > 0 && pacer.share() <= 1);
            QVERIFY(std::abs(tick - 1 + pacer.share() - speed * tickRate * frame / frameRate) < 1e-6);
        }
    }

    void doesNotRaceAfterAStall() {
        Pacer pacer;
        QSignalSpy frames(&pacer, &Pacer::advanced);
        pacer.elapse(30);
        QCOMPARE(frames[0][0].toInt(), 6);
    }

    void runsOnlyWhenToldTo() {
        Pacer pacer;
        QSignalSpy frames(&pacer, &Pacer::advanced);
        pacer.setRunning(true);
        QVERIFY(frames.wait(patienceMs));
        QCOMPARE(timersDueSoon(), 1);
        pacer.setRunning(false);
        QCOMPARE(timersDueSoon(), 0);
    }
};

LEDGE_SUITE(PacerTest)
#include "pacer_test.moc"
