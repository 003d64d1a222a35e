#include <QTest>

#include "core/sim/invariants.h"
#include "sim/intervene.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "support/near.h"
#include "support/scenes.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// A level being played at 60 Hz.
struct Game {
    explicit Game(const std::vector<Object>& objects) : world(sceneOf(objects)), state(sim::start(world)) {}

    void play(int ticks, std::string_view buttons = {}) {
        for (int i = 0; i < ticks; ++i) sim::step(world, state, buttonsOf(buttons));
    }

    void edit(const std::vector<Object>& objects, const std::vector<std::string_view>& removed = {}) {
        std::vector<sim::ObjectChange> changes;
        changes.reserve(objects.size() + removed.size());
        for (const Object& object : objects) changes.push_back({object.id, &object});
        for (const std::string_view id : removed) changes.push_back({id});
        const sim::World after = world.edited(world.settings(), changes);
        sim::adapt(world, after, state);
        world = after;
    }

    Moment now() const { return {world, state, state}; }
    bool isOn(std::string_view id) const { return state.hero.on == sim::bodyIdOf(id); }

    sim::World world;
    sim::State state;
};

}  // namespace

class InterveneTest : public QObject {
    Q_OBJECT

private slots:
    void aTeleportLeavesTheHeroAtRest() {
        Game game({ground(), platform("deck", {300, -200})});
        game.play(10, "right jump");
        sim::teleport(game.world, game.state, {310, -200});
        QVERIFY(game.isOn("deck"));
        game.play(10);
        LEDGE_NEAR(game.state.hero.feet, (Vec2{310, -200}), 1e-9);

        sim::teleport(game.world, game.state, {-100, -500});
        QVERIFY(!game.state.hero.isStanding());
        game.play(6);
        LEDGE_NEAR(game.state.hero.feet, (Vec2{-100, -491}), 1e-9);
    }

    void aTeleportTouchesNothingOnTheWay() {
        Game game({ground(), {"fire", Rect{100, -900, 50, 900}, Hazard{}}});
        sim::teleport(game.world, game.state, {400, 0});
        game.play(5);
        QCOMPARE(game.state.deaths, 0);
    }

    void aTeleportIntoASolidIsLiftedOut() {
        Game game({ground(), solid("step", Rect{100, -40, 200, 40})});
        sim::teleport(game.world, game.state, {200, 20});
        LEDGE_NEAR(game.state.hero.feet, (Vec2{200, -40}), 1e-6);
    }

    void aLaunchIsAFlightAtThatVelocity() {
        Game game({ground()});
        sim::launch(game.state, {90, -900});
        game.play(30);
        LEDGE_NEAR(game.state.hero.feet, (Vec2{45, -225}), 1e-6);
        game.play(40);
        QVERIFY(game.isOn("ground"));
        QCOMPARE(game.state.hero.velocity, Vec2());
    }

    void aKillIsOneDeathAndARespawn() {
        Game game({ground()});
        game.play(20, "right");
        sim::kill(game.world, game.state);
        sim::kill(game.world, game.state);
        QVERIFY(game.state.hero.isDead());
        game.play(31);
        QCOMPARE(game.state.deaths, 1);
        QCOMPARE(game.state.hero.feet, Vec2());
        QVERIFY(game.isOn("ground"));
    }

    void aTriggerSetsOffAPlatformFromAfar() {
        for (const Motion& motion :
             std::vector<Motion>{shuttle({0, 200}, 100, Start::onBoard), shuttle({0, 200}, 100, Start::onSwitch),
                                 elevatorThrough({{}, {0, 200}}), Vanishing{0.25, 100, 2}}) {
            Game game({ground(), platform("deck", {3000, -900}, motion)});
            sim::trigger(game.world, game.state, sim::bodyIdOf("deck"));
            game.play(45);
            LEDGE_NEAR(game.now().positionOf("deck"), (Vec2{3000, -850}), 2);
        }
    }

    void aRiderFollowsAnEditOfItsPlatform() {
        Game game({platform("deck", {-12, 0}, shuttle({200, 0}))});
        game.play(30);
        game.edit({platform("deck", {500, -300}, shuttle({0, 200}, 40))});
        for (int i = 0; i < 2; ++i, game.play(10)) {
            QVERIFY(game.isOn("deck"));
            LEDGE_NEAR(game.state.hero.feet - game.now().positionOf("deck"), (Vec2{12, 0}), 1e-6);
        }
    }

    void anEditThatBuriesTheHeroFreesIt() {
        Game game({ground()});
        game.edit({solid("boulder", Polygon{{-90, 0}, {-20, -70}, {50, -60}, {90, 0}})});
        QCOMPARE(heroIsOutsideSolids(game.now()), QString());
        game.play(30);
        QCOMPARE(game.state.deaths, 0);
    }

    void whatWasRemovedIsForgotten() {
        Game game({ground(400),
                   platform("deck", {}, Falling()),
                   {"crate", CentredBox{{200, 0}}, Prop{}},
                   {"fog", Rect{-50, -50, 100, 200}, Marker{}}});
        game.play(20);
        game.edit({}, {"deck", "crate", "fog"});
        game.play(1);
        QVERIFY(game.state.triggered.empty() && game.state.insideZones.empty() && !game.state.hero.isStanding());
        game.play(60);
        QVERIFY(game.isOn("ground"));
    }

    void aChangedMotionStartsAfreshAndOthersGoOn() {
        const Object other = platform("other", {900, 0}, shuttle({0, -500}, 100, Start::onSwitch));
        Game game({ground(), other, platform("lift", {300, 0}, elevatorThrough({{}, {0, -10}, {0, -20}, {0, -900}}))});
        for (int trips = 0; trips < 3; ++trips, game.play(30))
            for (const char* id : {"lift", "other"}) sim::trigger(game.world, game.state, sim::bodyIdOf(id));
        const Vec2 otherWas = game.now().positionOf("other");
        game.edit({platform("lift", {300, 0}, elevatorThrough({{}, {0, -10}}))});
        QCOMPARE(game.now().positionOf("lift"), (Vec2{300, 0}));
        QCOMPARE(game.now().positionOf("other"), otherWas);
    }
};

LEDGE_SUITE(InterveneTest)
#include "intervene_test.moc"
