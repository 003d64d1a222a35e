#include <QTest>
#include <algorithm>

#include "analysis/timing/footing.h"
#include "analysis/timing/jump_arcs.h"
#include "sim/step.h"
#include "support/near.h"
#include "support/playground.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class JumpArcsTest : public QObject {
    Q_OBJECT

    /// Plays from the spawn for half a second, of which the end is the jump's run-up if it has one.
    static sim::State runUpFor(const sim::World& world, Jump jump) {
        const int rate = world.settings().tickRate;
        sim::State state = sim::start(world);
        while (state.tick < rate / 2) {
            const bool runs = jump.running && state.tick >= rate * 3 / 10;
            sim::step(world, state, {.left = runs && jump.direction < 0, .right = runs && jump.direction > 0});
        }
        return state;
    }

    static sim::State playedFrom(const sim::World& world, const sim::State& takeOff, Jump jump) {
        sim::State state = takeOff;
        Buttons buttons{.left = (jump.direction < 0), .right = (jump.direction > 0), .jump = true};
        do {
            sim::step(world, state, buttons);
            buttons.jump = jump.press == Jump::Press::full;
        } while (!state.happened(EventType::landed) && !state.hero.isDead());
        return state;
    }

private slots:
    void arcsStartFromALadderThatIsPointedAt() {
        const sim::World world(sceneOf({ground(), {"ladder", Rect{100, -400, 20, 400}, Ladder{}}}));
        const std::vector<JumpArc> arcs =
            jumpArcs(world, standingNear(world, sim::start(world), {110, -200}, 64).value());
        QCOMPARE(arcs.size(), 4U);
        const auto lower = [](Vec2 a, Vec2 b) { return a.y < b.y; };
        LEDGE_NEAR(std::min_element(arcs[0].feet.begin(), arcs[0].feet.end(), lower)->y, -300, 0.5);
        QCOMPARE(arcs[0].end.hero.on, sim::bodyIdOf("ground"));
    }

    void aRunningArcHasTheSpeedOfItsRegion() {
        const Region fast{HeroOverrides().set(&HeroSettings::runSpeed, 600)};
        const sim::World world(sceneOf({ground(), {"boost", Rect{-900, -300, 1800, 300}, fast}}));
        LEDGE_NEAR(jumpArcs(world, sim::start(world)).front().feet[1].x, 10, 1e-9);
    }

    void anArcSaysWhereAPortalBreaksIt() {
        const sim::World world(sceneOf({ground(),
                                        {"portal", Rect{50, -200, 20, 200}, Portal{"exit"}},
                                        {"exit", Rect{900, -200, 20, 40}, Marker{}}}));
        const JumpArc arc = jumpArcs(world, sim::start(world)).front();
        QCOMPARE(arc.arrivals.size(), 1U);
        QCOMPARE(arc.feet[arc.arrivals[0]], (Vec2{910, -160}));
    }

    void anArcEndsWhereThatJumpDoesWhenPlayed_data() {
        QTest::addColumn<Level>("level");
        const auto riding = [](const Motion& motion, const HeroSettings& hero = {}, int rate = 60) {
            return sceneOf({ground(400), platform("deck", {}, motion, {160, 16})}, hero, rate);
        };
        QTest::newRow("flat ground") << sceneOf({ground()});
        QTest::newRow("under a ceiling, by a wall and spikes")
            << sceneOf({ground(),
                        solid("roof", Rect{-60, -110, 120, 20}),
                        solid("wall", Rect{90, -300, 20, 300}),
                        {"spikes", Rect{-200, -10, 130, 10}, Hazard{}}});
        QTest::newRow("ferry") << riding(shuttle({80, 0}, 120));
        QTest::newRow("rising lift") << riding(shuttle({0, -400}, 200));
        QTest::newRow("sinking lift, inheriting all") << riding(shuttle({0, 300}, 150), {.inherit = Inherit::all});
        QTest::newRow("wheel at 240 ticks/s")
            << sceneOf({ground(400), platform("deck", {0, 80}, Ellipse{.radii = {100, 80}}, {160, 16})}, {}, 240);
        QTest::newRow("eased jump at 20 ticks/s") << riding(shuttle({200, 0}), {.jumpEasing = Easing::quartIn}, 20);
        QTest::newRow("belt") << sceneOf({ground(200), with(platform("belt", {}, {}, {300, 16}), &Platform::belt, 90)});
        const auto among = [](const Rect& rect, const Role& role) {
            return sceneOf({ground(), {"piece", rect, role}});
        };
        QTest::newRow("stomp") << among({70, -24, 90, 24}, Enemy{.bounce = 150});
        QTest::newRow("wind") << among({60, -300, 300, 300}, Region{.wind = {150, -80}});
        QTest::newRow("water") << among({60, -300, 300, 300},
                                        Region{HeroOverrides().set(&HeroSettings::gravity, 400), {}, true});
        QTest::newRow("bricks overhead") << among({-200, -90, 400, 20}, Solid{.breaks = Breaks::head});
        QTest::newRow("slope") << sceneOf({solid("hill", Polygon{{-900, 305}, {900, -295}, {900, 400}, {-900, 400}})});
    }

    void anArcEndsWhereThatJumpDoesWhenPlayed() {
        QFETCH(Level, level);
        const sim::World world(level);
        for (std::size_t index = 0; index < standardJumps.size(); ++index) {
            const Jump jump = standardJumps[index];
            const sim::State takeOff = runUpFor(world, jump);
            QVERIFY(takeOff.hero.isStanding());
            const sim::State played = playedFrom(world, takeOff, jump);

            // As the tool has it: a cursor near the surface, at that time, with the hero elsewhere and jumping.
            sim::State shown = sim::start(world);
            shown.tick = takeOff.tick;
            shown.hero.held.jump = true;
            const std::optional<sim::State> standing = standingNear(world, shown, takeOff.hero.feet - Vec2{0, 9}, 30);
            QVERIFY(standing);
            const JumpArc arc = jumpArcs(world, *standing)[index];
            LEDGE_NEAR(arc.feet.back(), played.hero.feet, 1e-6);
            QCOMPARE(arc.end.tick, played.tick);
            QVERIFY(arc.end.hero.on == played.hero.on && arc.end.hero.isDead() == played.hero.isDead());
        }
    }

    void findsTheFootingNearAPoint_data() {
        QTest::addColumn<Vec2>("point");
        QTest::addColumn<double>("feetY");  // 1 for none
        QTest::newRow("just above") << Vec2{0, -10} << 0.0;
        QTest::newRow("deep inside") << Vec2{0, 90} << 0.0;
        QTest::newRow("high in the air") << Vec2{0, -200} << 1.0;
        QTest::newRow("just under a shelf") << Vec2{200, -30} << -50.0;
        QTest::newRow("nearer the ground than the shelf") << Vec2{200, -20} << 0.0;
        QTest::newRow("on a ramp, by its uphill corner") << Vec2{450, -30} << -30.0;
        QTest::newRow("on a cliff") << Vec2{-490, -250} << 1.0;
        QTest::newRow("in a gap too low for the hero") << Vec2{-200, -5} << -30.0;
    }

    void findsTheFootingNearAPoint() {
        QFETCH(Vec2, point);
        QFETCH(double, feetY);
        const sim::World world(sceneOf(
            {ground(), platform("shelf", {200, -50}), solid("ramp", Polygon{{400, 0}, {600, 0}, {600, -100}}),
             solid("cliff", Polygon{{-500, -400}, {-400, 0}, {-500, 0}}), solid("slab", Rect{-250, -30, 100, 10})}));
        const std::optional<sim::State> standing = standingNear(world, sim::start(world), point, 40);
        QCOMPARE(standing.has_value(), feetY != 1);
        if (standing) LEDGE_NEAR(standing->hero.feet, (Vec2{point.x, feetY}), 1e-6);
    }

    void aFallWithNoEndIsCutOff() {
        const sim::World world(sceneOf({platform("perch", {}, {}, {8, 8})}, {.maxFallSpeed = 10}));
        const JumpArc arc = jumpArcs(world, sim::start(world)).front();
        QVERIFY(!arc.end.hero.isStanding());
        QCOMPARE(world.secondsAt(arc.end.tick), longestFlight);
    }
};

LEDGE_SUITE(JumpArcsTest)
#include "jump_arcs_test.moc"
