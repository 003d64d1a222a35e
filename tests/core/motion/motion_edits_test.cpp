#include <QTest>

#include "motion/motion_edits.h"
#include "support/near.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

const Mount editedMount = {{200, 100}, {80, 20}, {0, 0, 600, 400}};

Path windingPath(Repeat repeat) {
    return {.nodes = {{.at = {5, 0}, .out = {20, -40}, .speed = 70},
                      {.at = {90, 10}, .wait = 0.25, .in = {-10, -30}, .time = 0.5},
                      {.at = {60, 80}, .out = {-30, 0}}},
            .repeat = repeat};
}

/// Where it is after so long, if it is boarded at the start.
Vec2 placeAfter(const Motion& motion, double seconds, const Mount& mount = editedMount) {
    const auto mover = makeMover(motion, mount);
    Progress progress;
    mover->advance(progress, {.boarded = true, .ridden = true}, seconds);
    return mover->offsetAt({seconds, seconds}, progress);
}

}  // namespace

class MotionEditsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<Motion>("motion");
        QTest::newRow("path") << Motion(windingPath(Repeat::pingPong));
        QTest::newRow("cycle") << Motion(windingPath(Repeat::cycle));
        QTest::newRow("ellipse") << Motion(Ellipse{.radii = {80, 30}, .phase = 0.125});
        QTest::newRow("ellipse by speed") << Motion(Ellipse{.radii = {80, 30}, .speed = 90});
        QTest::newRow("looping") << Motion(Looping{Direction::right, 70, Interval{150, 330}, 0.25});
        QTest::newRow("vanishing") << Motion(Vanishing());
        QTest::newRow("falling") << Motion(Falling{.depth = 90});
        QTest::newRow("elevator") << Motion(elevatorThrough({{}, {30, -200}, {30, -300}}));
    }

    void aMirroredMotionMovesMirrored() {
        QFETCH_GLOBAL(Motion, motion);
        Motion image = motion;
        mirror(image, Axis::x, editedMount.position.x);
        for (int i = 0; i < 20; ++i)
            LEDGE_NEAR(placeAfter(image, 0.31 * i), mirrored(placeAfter(motion, 0.31 * i), Axis::x), 1e-9);
        mirror(image, Axis::y, 40);
        mirror(image, Axis::x, editedMount.position.x);
        mirror(image, Axis::y, 40);
        QCOMPARE(image, motion);
    }

    void aMovedMotionKeepsItsOffsets() {
        QFETCH_GLOBAL(Motion, motion);
        Motion moved = motion;
        translate(moved, {33, -8});
        const Mount there = with(editedMount, &Mount::position, editedMount.position + Vec2{33, -8});
        for (int i = 0; i < 20; ++i) LEDGE_NEAR(placeAfter(moved, 0.31 * i, there), placeAfter(motion, 0.31 * i), 1e-9);
    }

    void aReversedMotionRunsItsTrackBackwards() {
        QFETCH_GLOBAL(Motion, motion);
        Motion reversed = motion;
        ledge::reverse(reversed);
        const auto mover = makeMover(motion, editedMount);
        // One that goes there and back now starts at its far end.
        const double end = mover->period() * (mover->retraces() ? 0.5 : 1);
        for (int i = 1; i < 20 && mover->repeats(); ++i)
            LEDGE_NEAR(placeAfter(reversed, end * i / 20), placeAfter(motion, end - end * i / 20), 0.02);
        ledge::reverse(reversed);
        QCOMPARE(reversed, motion);
    }

    void itTakesThePeriodThatItIsGiven() {
        QFETCH_GLOBAL(Motion, motion);
        for (const double seconds : {7.0, 0.1}) {
            setPeriod(motion, editedMount, seconds);
            LEDGE_NEAR(makeMover(motion, editedMount)->period(), seconds, 1e-9);
        }
    }

    void onlyWhatRunsByItselfHasAPhase() {
        QFETCH_GLOBAL(Motion, motion);
        setPhase(motion, -0.25);
        QCOMPARE(phaseOf(motion), makeMover(motion, editedMount)->isTriggered() ? std::nullopt : std::optional(0.75));
    }

    void itConvertsToEveryKindAndBack() {
        QFETCH_GLOBAL(Motion, motion);
        for (const std::string_view kind :
             {"still", "path", "ellipse", "looping", "vanishing", "falling", "elevator"}) {
            const Motion other = converted(motion, kind, editedMount);
            QCOMPARE(kindOf(other), kind);
            const Motion back = converted(other, kindOf(motion), editedMount);
            QCOMPARE(back.index(), motion.index());
            QCOMPARE_GT(length(boundsOf(makeMover(back, editedMount)->track()).size()), 0);
        }
    }
};

class MotionConversionTest : public QObject {
    Q_OBJECT

private slots:
    void keepsWhatStillApplies() {
        const Path path = with(pathThrough({{}, {-120, -30}}, 75), &Path::easing, Easing::sineInOut);
        const Motion lift = converted(path, "elevator", editedMount);
        QCOMPARE(lift, Motion(with(elevatorThrough({{}, {-120, -30}}, 75), &Elevator::easing, Easing::sineInOut)));
        QCOMPARE(converted(lift, "path", editedMount), Motion(path));
        QCOMPARE(converted(path, "looping", editedMount), Motion(Looping{Direction::left, 75}));

        const Motion wheel = Ellipse{.radii = {80, 30}, .speed = 90, .clockwise = false, .phase = 0.5};
        QCOMPARE(converted(converted(wheel, "path", editedMount), "ellipse", editedMount), wheel);
    }

    void aNewPeriodKeepsTheWaitsAndAnAllowedSpeed() {
        Motion motion = windingPath(Repeat::cycle);
        setPeriod(motion, editedMount, 9);
        QCOMPARE(std::get<Path>(motion).nodes[1].wait, 0.25);
        setPeriod(motion, editedMount, 1e-9);
        QCOMPARE(std::get<Path>(motion).speed, 100'000.0);
    }

    void onlyTracksThatEndAtTheBoundsDependOnThem() {
        QVERIFY(dependsOnBounds(Looping()) && dependsOnBounds(Falling()));
        QVERIFY(!dependsOnBounds(Looping{.span = Interval{0, 9}}) && !dependsOnBounds(shuttle({9, 0})));
    }
};

LEDGE_SUITE(MotionEditsTest)
LEDGE_SUITE(MotionConversionTest)
#include "motion_edits_test.moc"
