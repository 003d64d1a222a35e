#include <QTest>
#include <algorithm>

#include "analysis/timing/crossing.h"
#include "analysis/timing/jump_arcs.h"
#include "analysis/timing/timing_windows.h"
#include "sim/step.h"
#include "support/near.h"
#include "support/playground.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class TimingWindowsTest : public QObject {
    Q_OBJECT

    static TimingWindows windowsIn(const sim::World& world, const char* from, const char* to,
                                   Thoroughness thoroughness = Thoroughness::full, const TimeWanted& wanted = {}) {
        return *findTimingWindows(
            world, *world.find(from), *world.find(to), thoroughness, [] { return false; }, wanted);
    }

    static bool isOpen(const sim::World& world, const TimingWindows& timing, std::int64_t tick) {
        const std::int64_t cycle = std::llround(timing.cycle.seconds * world.settings().tickRate);
        return std::any_of(timing.windows.begin(), timing.windows.end(),
                           [&](TimingWindow window) { return (tick + cycle - window.first) % cycle < window.ticks; });
    }

    /// Flies every standard jump to its end, from equal parts of the way along a level surface, brink to brink.
    static bool anyStandardJumpLands(const sim::World& world, std::int64_t tick, const char* from, const char* to,
                                     int parts) {
        sim::State state = sim::start(world);
        state.tick = tick;
        const FloorEdge edge = floorEdgesOf(world, state, *world.find(from)).front();
        for (int part = 0; part <= parts; ++part) {
            const double x = std::lerp(edge.left.x - 9.5, edge.right.x + 9.5, static_cast<double>(part) / parts);
            const std::optional<sim::State> standing = standingAt(world, state, {x, edge.left.y});
            for (const JumpArc& arc : standing ? jumpArcs(world, *standing) : std::vector<JumpArc>()) {
                if (arc.end.hero.on == sim::bodyIdOf(to)) return true;
            }
        }
        return false;
    }

    static Level banks(double gap, const HeroSettings& hero = {}) {
        return sceneOf({solid("a", Rect{-200, 0, 200, 50}), solid("b", Rect{gap, 0, 200, 50})}, hero);
    }

    static Level driftingWheels() {
        return sceneOf({platform("a", {}, Ellipse{.radii = {80, 80}, .period = 4}),
                        platform("b", {300, 0}, Ellipse{.radii = {80, 80}, .period = 4.37})});
    }

private slots:
    void standardJumpsLandInsideAWindowAndMissOutside_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<double>("cycle");
        const auto row = [](const char* name, Level level, const char* from, const char* to, double cycle) {
            level.settings.bounds = {-1000, -600, 2000, 1200};
            QTest::newRow(name) << level << QByteArray(from) << QByteArray(to) << cycle;
        };
        const Object bank = solid("a", Rect{-200, 0, 200, 50});
        row("onto a ferry", ferryCrossing(), "bank", "ferry", 6);
        row("off a ferry", ferryCrossing(), "ferry", "bank", 6);
        row("onto a ferry at 20 ticks/s", ferryCrossing(20), "bank", "ferry", 6);
        row("onto a lift", sceneOf({bank, platform("b", {130, -40}, shuttle({0, -300}, 200))}), "a", "b", 3);
        row("thrown up by a lift",
            sceneOf({platform("a", {}, shuttle({0, 300}, 300)), solid("b", Rect{120, -150, 200, 20})}), "a", "b", 2);
        row("between two wheels",
            sceneOf({platform("a", {}, Ellipse{.radii = {80, 80}, .period = 2}),
                     platform("b", {380, 0}, Ellipse{.radii = {80, 80}, .period = 3})}),
            "a", "b", 6);
        Level guarded = banks(110);
        guarded.objects.push_back(
            with(block("saw", {35, -260, 40, 260}, shuttle({0, 300}, 200)), &Platform::harmful, true));
        row("past a moving saw", guarded, "a", "b", 3);

        Level sawn = banks(110);
        sawn.objects.push_back({"saw", Rect{35, -260, 40, 260}, Hazard{}, {shuttle({0, 300}, 200)}});
        row("past a hazard that moves", sawn, "a", "b", 3);
        row("onto a platform on a platform",
            sceneOf({bank,
                     platform("trolley", {0, -500}, shuttle({200, 0}, 200)),
                     {"b", TopBox{{130, 0}}, Platform{}, {shuttle({150, 0}), "trolley"}}}),
            "a", "b", 6);
        row("thrown up by a lift's child",
            sceneOf({platform("lift", {-600, 0}, shuttle({0, 300}, 300)),
                     {"a", Rect{-48, 0, 96, 16}, Solid{}, {.parent = "lift"}},
                     solid("b", Rect{120, -150, 200, 20})}),
            "a", "b", 2);
        Level blinking = banks(110);
        blinking.settings.clocks["beat"] = {.period = 2.5};
        Level barred = blinking;
        blinking.objects[1].when = {{{"beat", true}}};
        row("onto a bank on a clock", blinking, "a", "b", 2.5);
        barred.objects.push_back({"mast", Rect{900, 0, 9, 9}, Marker{}, {}, {{{"beat", true}}}});
        barred.objects.push_back({"bar", Rect{45, -300, 20, 400}, Solid{}, {.parent = "mast"}});
        row("past a wall whose parent is on a clock", barred, "a", "b", 2.5);
    }

    void standardJumpsLandInsideAWindowAndMissOutside() {
        QFETCH(Level, level);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(double, cycle);
        const sim::World world(level);
        const TimingWindows timing = windowsIn(world, from, to);
        LEDGE_NEAR(timing.cycle.seconds, cycle, 1e-9);
        QVERIFY(timing.cycle.repeats && !timing.always && !timing.windows.empty());

        // In the next cycle, at both sides of each edge and now and then between.
        const std::int64_t ticks = std::llround(cycle * level.settings.tickRate);
        for (std::int64_t tick = ticks; tick < 2 * ticks; ++tick) {
            const bool open = isOpen(world, timing, tick);
            const bool atEdge = open != isOpen(world, timing, tick - 1) || open != isOpen(world, timing, tick + 1);
            if (!atEdge && tick % 16 != 0) continue;
            const bool lands = anyStandardJumpLands(world, tick, from, to, 12) ||
                               (open && anyStandardJumpLands(world, tick, from, to, 200));
            QVERIFY2(lands == open, QByteArray::number(qint64{tick}));
        }
    }

    void aSurfaceThatWaitsForACounterIsTriedWithItSet() {
        Level level = banks(110);
        level.objects[1].when = {{{"coin", 3}}};
        const TimingWindows timing = windowsIn(sim::World(level), "a", "b");
        QVERIFY(timing.always && timing.needsTrigger);
    }

    void theChildOfATriggeredPlatformIsJumpedFromAllAlongItsTrip() {
        const Level level = sceneOf({platform("trolley", {0, -500}, shuttle({600, 0}, 150, Start::onBoard)),
                                     {"a", Rect{-48, 0, 96, 16}, Solid{}, {.parent = "trolley"}},
                                     solid("b", Rect{720, 0, 200, 20})});
        const TimingWindows timing = windowsIn(sim::World(level), "a", "b");
        QVERIFY(timing.always && timing.needsTrigger);
    }

    void aPlayerWhoRunsUpAndJumpsMakesItJustInTheWindow() {
        // 33 ticks at 200 px/s from here end with the hero's heel half a px on the bank.
        Level level = ferryCrossing();
        level.settings.hero = instantHero();
        level.settings.spawn.x = 99.5;
        const sim::World world(level);
        const TimingWindows timing = windowsIn(world, "bank", "ferry");
        QCOMPARE(timing.windows.size(), 1);
        const TimingWindow window = timing.windows.front();

        const auto makesIt = [&world](std::int64_t takeOff) {
            const Replay inputs = replayOf({{takeOff - 33}, {33, "right"}, {200, "right jump"}});
            sim::State state = sim::start(world);
            while (state.tick <= takeOff || !(state.hero.isStanding() || state.hero.isDead()))
                sim::step(world, state, inputs.at(state.tick));
            return state.hero.on == sim::bodyIdOf("ferry");
        };
        QVERIFY(!makesIt(window.first - 1));
        QVERIFY(makesIt(window.first));
        QVERIFY(makesIt(window.first + window.ticks - 1));
        QVERIFY(!makesIt(window.first + window.ticks));
    }

    void stillSurfacesAreAlwaysOrNever_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<bool>("always");
        QTest::newRow("a short gap") << banks(140) << true;
        QTest::newRow("a long gap") << banks(170) << false;
        QTest::newRow("with an air jump") << banks(230, {.airJumps = 1}) << true;
        QTest::newRow("with a dash") << banks(230, {.dashDistance = 120}) << true;
        QTest::newRow("dropping through")
            << sceneOf({oneWaySolid("a", Rect{-900, 0, 1800, 10}), platform("b", {0, 100})}) << true;
        QTest::newRow("walking along a low tunnel")
            << sceneOf({solid("a", Rect{-200, 0, 200, 50}), solid("b", Rect{0, 0, 200, 50}),
                        solid("roof", Rect{-300, -52, 600, 20})})
            << true;
        QTest::newRow("a narrow shelf over a long floor")
            << sceneOf({solid("a", Rect{-4000, 0, 8000, 50}), platform("b", {3210, -95}, {}, {8, 8})}) << true;
        QTest::newRow("a shelf too high")
            << sceneOf({solid("a", Rect{-4000, 0, 8000, 50}), platform("b", {0, -110})}) << false;
        QTest::newRow("off a spring") << sceneOf({with(platform("a", {}), &Platform::bounce, 300),
                                                  platform("b", {150, -250})})
                                      << true;
    }

    void stillSurfacesAreAlwaysOrNever() {
        QFETCH(Level, level);
        QFETCH(bool, always);
        const TimingWindows timing = windowsIn(sim::World(level), "a", "b");
        QCOMPARE(timing.always, always);
        QCOMPARE(timing.windows.empty(), !always);
    }

    void aRoughSearchFindsTheSameEdges() {
        const sim::World world(ferryCrossing(240));
        QVERIFY(windowsIn(world, "bank", "ferry", Thoroughness::rough).windows ==
                windowsIn(world, "bank", "ferry").windows);
    }

    void periodsThatNeverLineUpHaveNoCycle() {
        const sim::World world(sceneOf({platform("a", {}, Ellipse{.radii = {50, 50}, .period = 4}),
                                        platform("b", {900, 0}, Ellipse{.radii = {50, 50}, .period = 4.37})}));
        const TimingWindows timing = windowsIn(world, "a", "b", Thoroughness::rough);
        QVERIFY(timing.cycle == (Cycle{30, false}));
    }

    void withNoCycleTheWindowsAreThoseOfTheTimeWanted() {
        const sim::World world(driftingWheels());
        const std::int64_t later = 60 * 600;
        const TimingWindows timing = windowsIn(world, "a", "b", Thoroughness::rough, {.ticks = {later, 60}});
        QVERIFY(timing.searched == (TimingWindow{later, 30 * 60}));
        QVERIFY(timing.windows.size() > 2);
        for (const TimingWindow window : timing.windows) {
            QVERIFY(timing.searched.holds(window.first));
            QVERIFY(anyStandardJumpLands(world, window.first + window.ticks / 2, "a", "b", 200));
            if (window.first > later) QVERIFY(!anyStandardJumpLands(world, window.first - 1, "a", "b", 12));
        }
    }

    void aRoughSearchKeepsTheWindowsThatAreKnown() {
        const sim::World world(driftingWheels());
        TimingWindows known{.cycle = {30, false}, .searched = {0, 1800}, .windows = {{100, 5}, {700, 1}, {1203, 2}}};
        const TimingWindows timing = windowsIn(world, "a", "b", Thoroughness::rough, {.ticks = {600}, .known = known});
        QVERIFY(timing.windows.size() > 2);
        QVERIFY(timing.windows[0] == known.windows[1] && timing.windows[1] == known.windows[2]);
        QVERIFY(timing.windows[2].first >= 1800);
    }

    void theWindowsOfAPathThatRunsOnceStartWithIt() {
        const sim::World world(
            sceneOf({solid("a", Rect{-200, 0, 200, 50}), platform("b", {600, 0}, steady({-100, 0}, 5))}));
        const TimingWindows first = windowsIn(world, "a", "b", Thoroughness::rough);
        const TimingWindows again = windowsIn(world, "a", "b", Thoroughness::rough, {.respawnTick = 9000});
        QCOMPARE(again.windows.at(0).first, first.windows.at(0).first + 9000);
    }

    void aTriggeredPlatformIsTriedWhereverItGoes_data() {
        QTest::addColumn<Motion>("motion");
        QTest::addColumn<double>("landing");
        QTest::addColumn<bool>("there");
        QTest::addColumn<bool>("back");
        std::vector<Vec2> floors(14);
        for (int floor = 0; floor < 14; ++floor) floors[floor].y = -300.0 * floor;
        QTest::newRow("an elevator's second floor") << Motion(elevatorThrough(floors)) << -300.0 << true << true;
        QTest::newRow("its last floor") << Motion(elevatorThrough(floors)) << -3900.0 << true << true;
        QTest::newRow("above its last floor") << Motion(elevatorThrough(floors)) << -4100.0 << false << true;
        QTest::newRow("the far end of a ride")
            << Motion(shuttle({0, -500}, 100, Start::onBoard)) << -500.0 << true << true;
    }

    void aTriggeredPlatformIsTriedWhereverItGoes() {
        QFETCH(Motion, motion);
        QFETCH(double, landing);
        QFETCH(bool, there);
        QFETCH(bool, back);
        const sim::World world(sceneOf({platform("lift", {}, motion), solid("landing", Rect{60, landing, 200, 20})}));
        const TimingWindows off = windowsIn(world, "lift", "landing");
        QCOMPARE(off.always, there);
        QCOMPARE(off.needsTrigger, there);
        QCOMPARE(windowsIn(world, "landing", "lift").always, back);
    }

    void aLandingBesideWhereAnElevatorStartsNeedsNoTrigger() {
        const sim::World world(
            sceneOf({platform("lift", {}, elevatorThrough({{}, {0, -300}})), solid("landing", Rect{60, 0, 200, 20})}));
        const TimingWindows timing = windowsIn(world, "lift", "landing");
        QVERIFY(timing.always && !timing.needsTrigger);
    }

    void canBeCancelled() {
        const sim::World world(ferryCrossing());
        QVERIFY(!findTimingWindows(world, *world.find("bank"), *world.find("ferry"), Thoroughness::full,
                                   [] { return true; }));
    }
};

LEDGE_SUITE(TimingWindowsTest)
#include "timing_windows_test.moc"
