#include <QTest>
#include <algorithm>
#include <utility>

#include "motion/motion.h"
#include "support/near.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

const Mount timedMount = {{200, 100}, {80, 20}, {0, 0, 600, 400}};

/// Offsets at some times.
using Sightings = std::vector<std::pair<double, Vec2>>;

Vec2 offsetAfter(const Mover& mover, double seconds) { return mover.offsetAt({seconds, seconds}, {}); }

/// Legs of 1 s and 0.5 s, and waits of 0.125, 0.25 and 0.5 s.
Path cornerPath(Repeat repeat) {
    return {.nodes = {{{0, 0}, 0.125}, {{100, 0}, 0.25}, {{100, 50}, 0.5}}, .repeat = repeat};
}

Path archPath() { return {.nodes = {{.at = {0, 0}, .out = {0, -120}}, {.at = {200, 0}, .in = {0, -120}, .time = 1}}}; }

}  // namespace

class TimedMoversTest : public QObject {
    Q_OBJECT

    static void addMotions() {
        QTest::addColumn<Motion>("motion");
        QTest::addColumn<double>("period");
        QTest::addColumn<Sightings>("sightings");
        const auto row = [](const char* name, const Motion& motion, double period, const Sightings& sightings) {
            QTest::newRow(name) << motion << period << sightings;
        };
        row("there and back, waiting on each arrival", cornerPath(Repeat::pingPong), 4.125,
            {{0.1, {10, 0}},
             {1.2, {100, 0}},
             {2.2, {100, 50}},
             {2.5, {100, 25}},
             {2.9, {100, 0}},
             {3.5, {50, 0}},
             {4.1, {}},
             {4.225, {10, 0}}});
        row("cycle", pathThrough({{0, 0}, {30, 0}, {30, 40}}, 10, Repeat::cycle), 12,
            {{5, {30, 20}}, {9.5, {15, 20}}, {13, {10, 0}}});
        row("once, with a head start", with(cornerPath(Repeat::once), &Path::phase, 0.4), 1.75,
            {{0, {70, 0}}, {99, {100, 50}}});
        row("phase", with(shuttle({100, 0}), &Path::phase, 0.6), 2, {{0, {80, 0}}, {1, {20, 0}}});
        row("easing in the direction of travel", with(shuttle({100, 0}), &Path::easing, Easing::quadIn), 2,
            {{0.5, {25, 0}}, {1.5, {75, 0}}});
        row("a leg's own pace", Path{.nodes = {{.at = {}, .speed = 50}, {.at = {100, 0}, .time = 4}, {.at = {100, 8}}}},
            12, {{1, {50, 0}}, {3, {100, 2}}, {7, {100, 6}}});
        row("legs of no length", pathThrough({{}, {}, {100, 0}, {100, 0}}), 2,
            {{0.5, {50, 0}}, {1, {100, 0}}, {1.25, {75, 0}}});
        row("no length at all", pathThrough({{5, 5}, {5, 5}}), 0, {{0, {5, 5}}, {3, {5, 5}}});
        row("circle", Ellipse{.radii = {50, 50}}, 4, {{0, {0, -50}}, {1, {50, 0}}, {2, {0, 50}}, {7, {-50, 0}}});
        row("circle by speed", Ellipse{.radii = {50, 50}, .speed = 50 * std::numbers::pi}, 2, {{0.5, {50, 0}}});
        row("ellipse the other way", Ellipse{.radii = {90, 30}, .clockwise = false, .phase = 0.25}, 4,
            {{0, {-90, 0}}, {1, {0, 30}}, {2, {90, 0}}});
        row("loop out of sight", Looping{}, 7, {{1, {0, 60}}, {5.5, {0, -90}}});
        row("loop to the left", Looping{Direction::left, 100, Interval{150, 350}, 0.5}, 2,
            {{0, {100, 0}}, {1.25, {-25, 0}}, {1.75, {125, 0}}});
    }

private slots:
    void isWhereItShouldBe_data() { addMotions(); }

    void isWhereItShouldBe() {
        QFETCH(Motion, motion);
        QFETCH(double, period);
        QFETCH(Sightings, sightings);
        const auto mover = makeMover(motion, timedMount);
        LEDGE_NEAR(mover->period(), period, 1e-9);
        for (const auto& [seconds, offset] : sightings) {
            LEDGE_NEAR(offsetAfter(*mover, seconds), offset, 1e-9);
            if (mover->repeats()) LEDGE_NEAR(offsetAfter(*mover, seconds + 100'000 * period), offset, 1e-6);
        }
    }

    void describesItsOwnTrackAndPeriod_data() {
        addMotions();
        QTest::newRow("curve") << Motion(archPath()) << 0.0 << Sightings();
    }

    void describesItsOwnTrackAndPeriod() {
        QFETCH(Motion, motion);
        const auto mover = makeMover(motion, timedMount);
        const Polygon track = mover->track();
        for (int i = 0; i < 200; ++i) {
            const Vec2 offset = offsetAfter(*mover, mover->period() * i / 200);
            QVERIFY(contains(grown(mover->reach(), 1e-9), offset));
            const auto passes = [offset](Vec2 from, Vec2 to) { return distanceToSegment(offset, from, to) < 0.1; };
            QVERIFY(std::adjacent_find(track.begin(), track.end(), passes) != track.end());
        }
        double end = 0;
        for (const Stretch& stretch : mover->schedule()) {
            LEDGE_NEAR(stretch.start, end, 1e-9);
            end += stretch.duration;
        }
        LEDGE_NEAR(end, mover->period(), 1e-9);
    }

    void itsScheduleTellsLegsFromWaits() {
        QString kinds;
        for (const Stretch& stretch : makeMover(cornerPath(Repeat::pingPong), timedMount)->schedule())
            kinds += (stretch.kind == Stretch::Kind::leg ? " go " : " wait ") + textOf(stretch.duration);
        QCOMPARE(kinds, " go 1 wait 0.25 go 0.5 wait 0.5 go 0.5 wait 0.25 go 1 wait 0.125");
    }

    void speedIsConstantOnCurves() {
        for (const Motion& motion : {Motion(archPath()), Motion(Ellipse{.radii = {200, 70}, .speed = 100})}) {
            const auto mover = makeMover(motion, timedMount);
            for (int tick = 1; tick < 300; ++tick)
                LEDGE_NEAR(distance(offsetAfter(*mover, tick / 100.0), offsetAfter(*mover, (tick - 1) / 100.0)), 1,
                           0.005);
        }
    }

    void aLoopReportsEachWrap() {
        const auto mover = makeMover(Looping{Direction::up, 70, Interval{50, 130}}, timedMount);
        for (int tick = 1; tick < 2000; ++tick) {
            const Clock before{(tick - 1) / 60.0};
            const Clock after{tick / 60.0};
            QCOMPARE(mover->wrapsBetween(before, after), mover->offsetAt(after, {}).y > mover->offsetAt(before, {}).y);
        }
        QVERIFY(mover->schedule().front().endsInTeleport);
        LEDGE_NEAR(mover->schedule().front().duration, 50.0 / 70, 1e-12);
    }

    void aOncePathStartsAgainWithTheHero() {
        const auto mover = makeMover(steady({10, 0}), timedMount);
        QCOMPARE(mover->offsetAt({.seconds = 50, .sinceRespawn = 2}, {}), (Vec2{20, 0}));
        QVERIFY(mover->wrapsBetween({50, 50}, {51, 0}));
        QVERIFY(!mover->wrapsBetween({50, 50}, {51, 51}));
    }

    void extremePacesStayFinite() {
        for (const double pace : {limits::smallest, limits::speed}) {
            const Path timed{.nodes = {{.at = {}, .wait = pace, .time = pace}, {.at = {9, 9}, .wait = pace}}};
            for (const Motion& motion : std::vector<Motion>{
                     shuttle({9, 9}, pace), with(timed, &Path::repeat, Repeat::once), timed, Looping{.speed = pace},
                     Ellipse{{9, 4}, pace}, Ellipse{.radii = {9, 4}, .speed = pace}}) {
                const auto mover = makeMover(motion, timedMount);
                for (const double seconds : {0.0, 0.3, 1e9})
                    QVERIFY(std::isfinite(length(offsetAfter(*mover, seconds))));
                QVERIFY(std::isfinite(mover->period()));
            }
        }
    }
};

LEDGE_SUITE(TimedMoversTest)
#include "timed_movers_test.moc"
