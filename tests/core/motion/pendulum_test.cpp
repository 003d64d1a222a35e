#include <QTest>
#include <algorithm>

#include "core/sim/scenario.h"
#include "level/level_file.h"
#include "motion/motion_edits.h"
#include "support/near.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Vec2 swungTo(const Motion& motion, double seconds) { return makeMover(motion, {})->offsetAt({seconds, seconds}, {}); }

}  // namespace

class PendulumTest : public QObject {
    Q_OBJECT

private slots:
    void swingsFromTheLeftAndBack() {
        const Pendulum pendulum{100, 60, 6};
        const double side = 50 * std::sqrt(3.0);
        LEDGE_NEAR(swungTo(pendulum, 0), (Vec2{-side, 50}), 1e-9);
        LEDGE_NEAR(swungTo(pendulum, 1), (Vec2{-50, side}), 1e-9);
        LEDGE_NEAR(swungTo(pendulum, 1.5), (Vec2{0, 100}), 1e-9);
        LEDGE_NEAR(swungTo(pendulum, 3), (Vec2{side, 50}), 1e-9);
        LEDGE_NEAR(swungTo(pendulum, 600'004), (Vec2{50, side}), 1e-6);
        LEDGE_NEAR(swungTo(with(pendulum, &Pendulum::phase, 0.25), 0), (Vec2{0, 100}), 1e-9);
    }

    void itsReachAndTrackHoldEverySwing() {
        for (const double swing : {0, 20, 90, 135, 180}) {
            const auto mover = makeMover(Pendulum{300, swing, 1}, {});
            const Polygon track = mover->track();
            QVERIFY(contains(mover->reach(), *mover->hanger()));
            for (int i = 0; i < 100; ++i) {
                const Vec2 offset = mover->offsetAt({i / 100.0}, {});
                QVERIFY(contains(grown(mover->reach(), 1e-9), offset));
                const auto passes = [offset](Vec2 from, Vec2 to) { return distanceToSegment(offset, from, to) < 0.1; };
                QVERIFY(std::adjacent_find(track.begin(), track.end(), passes) != track.end());
            }
        }
    }

    void takesPartInTheSharedEdits() {
        const Motion pendulum = Pendulum{120, 30, 2, 0.125};
        Motion edited = pendulum;
        mirror(edited, Axis::x, 0);
        LEDGE_NEAR(swungTo(edited, 0.4), mirrored(swungTo(pendulum, 0.4), Axis::x), 1e-9);
        edited = pendulum;
        ledge::reverse(edited);
        LEDGE_NEAR(swungTo(edited, 0.3), swungTo(pendulum, 0.7), 1e-9);
        setPeriod(edited, {}, 5);
        setPhase(edited, 0.5);
        QCOMPARE(edited, Motion(Pendulum{120, 30, 5, 0.5}));
        QCOMPARE(converted(converted(pendulum, "path", {}), "pendulum", {}), Motion(Pendulum{120, 30, 3, 0.125}));
    }

    void isSavedAndChecked() {
        const Level level = sceneOf({platform("swing", {}, Pendulum{120, 30, 2, 0.125})});
        QCOMPARE(parseLevel(formatLevel(level), "swing.json"), level);
        QCOMPARE(validate(platform("swing", {}, Pendulum{0, 181, 0})).size(), 3U);
    }

    void carriesItsRider() { playScenario(); }
    void carriesItsRider_data() {
        beginScenarios();
        scenario("through a fast, wide swing", {.objects = {platform("swing", {}, Pendulum{200, 120, 0.9, 0.25})},
                                                .spawn = {20, 200},
                                                .inputs = {{60}},
                                                .expect = {throughout({rides("swing", {20, 0})})},
                                                .tickRates = {60}});
    }
};

LEDGE_SUITE(PendulumTest)
#include "pendulum_test.moc"
