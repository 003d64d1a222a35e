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
        const FloorEdge edge = floorEdgesOf(world, state, *world.find(from), world.hero().maxSlope).front();
        for (int part = 0; part <= parts; ++part) {
            const double x = std::lerp(edge.left.x - 9.5, edge.right.x + 9.5, static_cast<double>(part) / parts);
            const std::optional<sim::State> standing = standingAt(world, state, {x, edge.left.y});
            for (const JumpArc& arc : standing ? jumpArcs(world, *standing) : std::vector<JumpArc>()) {
                if (arc.end.hero.on == sim::bodyIdOf(to)) return true;
            }
        }
        return false;
    }

    /// Plays the jump that is found for that tick to its end.
    static bool aFoundJumpLands(const sim::World& world, std::int64_t tick, const char* from, const char* to) {
        const std::optional<Crossing> crossing = CrossingFinder(world, *world.find(from), *world.find(to)).find(tick);
        if (!crossing || crossing->takeOff.tick != tick || crossing->takeOff.hero.on != sim::bodyIdOf(from))
            return false;
        const Target target(world, crossing->takeOff, *world.find(to));
        Flight flight(world, crossing->takeOff, crossing->jump, &target);
        while (flight.step()) {
        }
        return flight.state().hero.on == sim::bodyIdOf(to) && flight.state().deaths == 0;
    }

    static Level adding(Level level, const std::vector<Object>& objects) {
        level.objects.insert(level.objects.end(), objects.begin(), objects.end());
        return level;
    }

    static Level cliff(double height, const HeroSettings& hero = {}) {
        return sceneOf({solid("a", Rect{-900, 0, 1800, 50}), solid("b", Rect{0, -height, 200, height})}, hero);
    }

    static Level banks(double gap, const HeroSettings& hero = {}) {
        return sceneOf({solid("a", Rect{-200, 0, 200, 50}), solid("b", Rect{gap, 0, 200, 50})}, hero);
    }

    static Level driftingWheels() {
        return sceneOf({platform("a", {}, Ellipse{.radii = {80, 80}, .period = 4}),
                        platform("b", {300, 0}, Ellipse{.radii = {80, 80}, .period = 4.37})});
    }

private slots:
    void aJumpLandsInsideAWindowAndNoStandardOneOutside_data() {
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

        row("off an enemy that flies by",
            adding(banks(260), {{"bat", Rect{110, 0, 24, 24}, Enemy{.bounce = 100}, {shuttle({0, 400}, 200)}}}), "a",
            "b", 4);
        Level gusty =
            adding(banks(260), {{"gust", Rect{0, -300, 260, 500}, Region{.wind = {300, 0}}, {}, {{{"beat", true}}}}});
        gusty.settings.clocks["beat"] = {.period = 2.5};
        row("in a wind on a clock", gusty, "a", "b", 2.5);
        row("through a portal to a ferry's deck",
            sceneOf({bank,
                     platform("b", {700, 0}, shuttle({200, 0}, 200)),
                     {"exit", Rect{690, -80, 20, 40}, Marker{}},
                     {"portal", Rect{-100, -40, 20, 40}, Portal{"exit"}},
                     {"spikes", Rect{760, -300, 10, 290}, Hazard{}}}),
            "a", "b", 2);
        row("onto a ladder that swings by",
            sceneOf({bank, {"b", Rect{100, -200, 20, 150}, Ladder{}, {shuttle({400, 0}, 200)}}}), "a", "b", 4);
    }

    void aJumpLandsInsideAWindowAndNoStandardOneOutside() {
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
            const bool lands =
                open ? aFoundJumpLands(world, tick, from, to) : anyStandardJumpLands(world, tick, from, to, 12);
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

    void aPlayerWhoRunsUpAndJumpsLateMakesItJustInTheWindow() {
        // 33 ticks at 200 px/s from here end with the hero's heel half a px on the bank. Coyote time lasts 6 more.
        Level level = ferryCrossing();
        level.settings.hero = instantHero();
        level.settings.spawn.x = 99.5;
        const sim::World world(level);
        const TimingWindows timing = windowsIn(world, "bank", "ferry");
        QCOMPARE(timing.windows.size(), 1);
        const TimingWindow window = timing.windows.front();

        const auto makesIt = [&world](std::int64_t takeOff) {
            const Replay inputs = replayOf({{takeOff - 33}, {33 + 6, "right"}, {200, "right jump"}});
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
        QTest::newRow("a gap that takes coyote time") << banks(166) << true;
        QTest::newRow("that gap with no coyote time") << banks(166, {.coyoteTime = 0}) << false;
        QTest::newRow("a long gap") << banks(190) << false;
        const Object perch = solid("a", Rect{-20, 0, 40, 10});
        QTest::newRow("steering round a ledge overhead")
            << sceneOf({perch, solid("b", Rect{-30, -90, 60, 10})}) << true;
        QTest::newRow("steering in under the floor") << sceneOf({perch, solid("b", Rect{-5, 150, 10, 10})}) << true;
        QTest::newRow("that with no air control")
            << sceneOf({perch, solid("b", Rect{-5, 150, 10, 10})}, {.airControl = 0}) << false;
        QTest::newRow("up a cliff by wall jumps") << cliff(400, {.wallJump = true}) << true;
        QTest::newRow("that cliff with none") << cliff(400) << false;
        QTest::newRow("up a chimney, with too little control to climb one wall")
            << adding(cliff(400, {.airControl = 0.1, .wallJump = true}), {solid("flue", Rect{-90, -450, 20, 400})})
            << true;
        QTest::newRow("catching the far bank's side")
            << adding(banks(215, {.wallJump = true}), {solid("foot", Rect{215, 50, 200, 300})}) << true;
        const auto atCliff = [](const Rect& rect, const Role& role) {
            return adding(cliff(250), {{"aid", rect, role}});
        };
        QTest::newRow("a stomp") << atCliff({-60, -24, 24, 24}, Enemy{.bounce = 280}) << true;
        QTest::newRow("a weak stomp") << atCliff({-60, -24, 24, 24}, Enemy{.bounce = 150}) << false;
        QTest::newRow("swimming") << atCliff({-100, -250, 100, 250}, Region{.swim = true}) << true;
        QTest::newRow("an updraft") << atCliff({-100, -250, 100, 250}, Region{.wind = {0, -1000}}) << true;
        QTest::newRow("a region with a higher jump")
            << atCliff({-200, -50, 200, 50}, Region{HeroOverrides().set(&HeroSettings::jumpHeight, 270)}) << true;
        QTest::newRow("a far portal") << atCliff({-800, -40, 20, 40}, Portal{"b"}) << true;
        QTest::newRow("a far door") << atCliff({-800, -40, 20, 40}, Portal{"b", true}) << true;
        const auto offLadder = [](double gap) {
            return sceneOf({{"a", Rect{-20, -600, 20, 900}, Ladder{}},
                            solid("b", Rect{gap, 0, 50, 10}),
                            solid("roof", Rect{10, -900, 900, 760})});
        };
        QTest::newRow("off the middle of a ladder") << offLadder(120) << true;
        QTest::newRow("too far from that ladder") << offLadder(900) << false;
        QTest::newRow("catching a ladder") << sceneOf({perch, {"b", Rect{120, -900, 10, 820}, Ladder{}}}) << true;
        QTest::newRow("a ladder that hangs too high")
            << sceneOf({perch, {"b", Rect{60, -900, 10, 750}, Ladder{}}}) << false;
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
        const sim::World world(level);
        const TimingWindows timing = windowsIn(world, "a", "b");
        QCOMPARE(timing.always, always);
        QCOMPARE(timing.windows.empty(), !always);
        QCOMPARE(aFoundJumpLands(world, 100, "a", "b"), always);
    }

    void whatMustBeWorkedFirstNeedsATrigger_data() {
        QTest::addColumn<Level>("level");
        QTest::addColumn<bool>("reachable");
        const auto withBoots = [](double height) {
            const Region boots{HeroOverrides().set(&HeroSettings::airJumps, 1)};
            return adding(cliff(height), {onlyWhen("boots", true, {"power", Rect{-900, -900, 1800, 900}, boots})});
        };
        QTest::newRow("a power-up") << withBoots(180) << true;
        QTest::newRow("too weak a power-up") << withBoots(230) << false;
        const auto pulley = [](double height) {
            return sceneOf({platform("a", {}, Falling{.depth = 10}),
                            platform("weight", {-400, 0}, Falling{.depth = 150, .partner = "a"}),
                            solid("b", Rect{60, -height, 100, 10})});
        };
        QTest::newRow("the raised side of a pulley") << pulley(230) << true;
        QTest::newRow("above where that is raised to") << pulley(300) << false;
        const auto lift = [](double height) {
            const Path path =
                with(shuttle({0, -400}, 100, Start::whileTrue), &Path::condition, Condition{{{"on", true}}});
            return sceneOf({platform("a", {}, path), solid("b", Rect{60, -height, 100, 10}),
                            solid("roof", Rect{60, -height - 900, 900, 850})});
        };
        QTest::newRow("half way up a lift that a counter runs") << lift(200) << true;
        QTest::newRow("above that lift") << lift(600) << false;
    }

    void whatMustBeWorkedFirstNeedsATrigger() {
        QFETCH(Level, level);
        QFETCH(bool, reachable);
        const sim::World world(level);
        const TimingWindows timing = windowsIn(world, "a", "b");
        QCOMPARE(timing.always, reachable);
        QCOMPARE(timing.needsTrigger, reachable);
        QCOMPARE(aFoundJumpLands(world, 0, "a", "b"), reachable);
    }

    void aSeesawIsAsHighAsAPlayerCanUseIt_data() {
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("height");
        QTest::addColumn<bool>("reachable");
        QTest::newRow("slow, and a low ledge") << 8.0 << 165.0 << true;
        QTest::newRow("slow, and a high ledge") << 8.0 << 215.0 << false;
        QTest::newRow("so quick that it tips back in the run") << 120.0 << 165.0 << false;
    }

    void aSeesawIsAsHighAsAPlayerCanUseIt() {
        QFETCH(double, speed);
        QFETCH(double, height);
        QFETCH(bool, reachable);
        Level level =
            sceneOf({platform("a", {}, Seesaw{30, speed}, {400, 8}), solid("b", Rect{230, -height, 200, 10})});
        level.settings.spawn = {-160, 0};
        const sim::World world(level);
        QCOMPARE(windowsIn(world, "a", "b").always, reachable);

        sim::State waited = sim::start(world);
        while (waited.tick < 400) sim::step(world, waited, {});
        bool made = false;
        for (int run = 0; run < 150; ++run) {
            sim::State state = waited;
            for (int tick = 0; tick < run + 45; ++tick) sim::step(world, state, {.right = true, .jump = tick >= run});
            made = made || state.hero.on == sim::bodyIdOf("b");
        }
        QCOMPARE(made, reachable);
    }

    void aPlatformThatAClockRunsIsWhereThatHasTakenIt() {
        const Path path =
            with(shuttle({-300, 0}, 150, Start::whileTrue), &Path::condition, Condition{{{"beat", true}}});
        Level level = sceneOf({solid("a", Rect{-200, 0, 200, 50}), platform("b", {450, 0}, path)});
        level.settings.clocks["beat"] = {.period = 6, .phase = 0.5};
        const TimingWindows timing = windowsIn(sim::World(level), "a", "b", Thoroughness::rough);
        // It sets out at 3 s, and is within a jump from when it has gone 230 px until it is back there.
        LEDGE_NEAR(static_cast<double>(timing.windows.at(0).first) / 60, 3 + 230.0 / 150 - 0.7, 0.15);
        LEDGE_NEAR(static_cast<double>(timing.windows.at(0).end()) / 60, 6 + 70.0 / 150 - 0.7, 0.15);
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
            QVERIFY(aFoundJumpLands(world, window.first + window.ticks / 2, "a", "b"));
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
