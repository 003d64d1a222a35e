#include "core/sim/scenario.h"
#include "sim/pose.h"
#include "sim/step.h"
#include "support/near.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Object hubAt(Vec2 centre, double angle, double spin = 0) {
    return {"hub", TopBox{centre - Vec2{0, 1}, {2, 2}}, Platform{.angle = angle, .spin = spin}};
}

Object signAt(const char* id, Vec2 point) { return {id, point, Marker{}}; }

/// The hero is where one would be that rode a single platform, turning about the same centre with the same top.
Expectation ridesLike(const Object& platform) {
    return [platform](const Run& run) {
        const sim::World& world = run.front().world;
        const Level level = sceneOf({platform}, world.hero(), world.settings().tickRate);
        const sim::World single(level);
        sim::State state = sim::start(single);
        for (const Moment& moment : run) {
            if (const QString fault = misfit(moment.feet(), state.hero.feet, exactly); !fault.isEmpty())
                return moment.report("the hero" + fault);
            sim::step(single, state, {});
        }
        return QString();
    };
}

}  // namespace

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void aMotion() { playScenario(); }
    void aMotion_data() {
        beginScenarios();
        scenario("makes a slope carry its rider",
                 {.objects = {moving(solid("ramp", Polygon{{-90, 40}, {110, -40}, {110, 60}}), steady({70, -30}))},
                  .inputs = {{2}},
                  .expect = {throughout({rides("ramp", {-10, 40})}), atTheEnd({xIs(140)})}});
        scenario("makes a solid push and crush",
                 {.objects = {ground(), moving(solid("ram", Rect{-50, -40, 20, 39}), steady({100, 0})),
                              solid("wall", Rect{50, -90, 20, 90})},
                  .inputs = {{0.8}},
                  .expect = {at(0.4, {xIs(20)}), diesOf(DeathCause::crushed, 0.6)},
                  .deaths = 1});
        scenario("makes a hazard kill at any speed",
                 {.objects = {ground(), {"saw", Rect{2010, -20, 1, 5}, Hazard{}, {steady({-10'000, 0}, 0.4)}}},
                  .inputs = {{0.4}},
                  .expect = {diesOf(DeathCause::hazard, 0.2)},
                  .deaths = 1});
        scenario("that starts again takes the respawn point back",
                 {.objects = {ground(),
                              {"flag", Rect{-5, -40, 10, 40}, Checkpoint{}, {steady({-400, 0}, 0.5)}},
                              {"spikes", Rect{50, -9, 9, 9}, Hazard{}}},
                  .hero = instantHero(),
                  .inputs = {{0.3, "right"}, {0.6}},
                  .expect = {at(0.6, {objectIsAt("flag", {-200, -40})}), atTheEnd({xIs(0)})},
                  .deaths = 1});
        scenario("that repeats takes the respawn point along",
                 {.objects = {ground(),
                              {"flag", Rect{-5, -40, 10, 40}, Checkpoint{}, {shuttle({-400, 0})}},
                              {"spikes", Rect{50, -9, 9, 9}, Hazard{}}},
                  .hero = instantHero(),
                  .inputs = {{0.3, "right"}, {0.6}},
                  .expect = {atTheEnd({xIs(-70, 4)})},
                  .deaths = 1});
    }

    void aChild() { playScenario(); }
    void aChild_data() {
        beginScenarios();
        scenario("adds its motion to those of its ancestors",
                 {.objects = {childOf("middle", platform("deck", {}, steady({10, 0}))),
                              childOf("root", moving(signAt("middle", {500, 0}), steady({0, -20}))),
                              moving(signAt("root", {-500, 0}), steady({30, 0}))},
                  .inputs = {{2}},
                  .expect = {throughout({rides("deck")}), atTheEnd({xIs(80), yIs(-40)})}});
        scenario("moves in the frame of a turned parent",
                 {.objects = {ground(), hubAt({0, -500}, 90),
                              childOf("hub", moving(signAt("bead", {40, -500}), steady({50, 0})))},
                  .inputs = {{1}},
                  .expect = {at(0, {objectIsAt("bead", {0, -460})}), atTheEnd({objectIsAt("bead", {0, -410})})}});
        scenario("that is a platform reports its unturned top",
                 {.objects = {ground(), hubAt({0, -500}, 90), childOf("hub", platform("deck", {100, -508}))},
                  .expect = {at(0, {objectIsAt("deck", {0, -408})})}});
        scenario("that is upright stays level all the way round",
                 {.objects = {hubAt({0, 150}, 0, 180), childOf("hub", block("cabin", {-40, 0, 80, 9}), true)},
                  .inputs = {{2}},
                  .expect = {throughout({rides("cabin")}), at(0.5, {xIs(150), yIs(150)}), at(1, {xIs(0), yIs(300)})}});

        const Object slab = with(platform("slab", {}, {}, {600, 200}), &Platform::spin, 10);
        const Object plank = solid("plank", Polygon{{-300, 0}, {300, 0}, {0, 30}});
        scenario("turns its rider about its parent's centre",
                 {.objects = {hubAt({0, 100}, 0, 10), childOf("hub", plank)},
                  .inputs = {{2}},
                  .expect = {throughout({standsOn("plank")}), ridesLike(slab)}});
        Object axle = childOf("hub", hubAt({0, 100}, 0, -35));
        axle.id = "axle";
        scenario("turns its rider by the sum of its ancestors' turns",
                 {.objects = {hubAt({0, 100}, 0, 45), axle, childOf("axle", plank)},
                  .inputs = {{2}},
                  .expect = {throughout({standsOn("plank")}), ridesLike(slab)}});
        scenario("leaps when its parent wraps, and carries nobody then",
                 {.objects = {ground(200), childOf("belt", platform("deck", {})),
                              moving(signAt("belt", {0, -900}), Looping{Direction::right, 100, Interval{-400, 50}})},
                  .inputs = {{1.2}},
                  .expect = {during(0, 0.4, {rides("deck")}), atTheEnd({standsOn("ground")})}});
    }

    void standingOnAChild() { playScenario(); }
    void standingOnAChild_data() {
        beginScenarios();
        const Object rope = childOf("root", signAt("rope", {0, -400}));
        const Object basket = childOf("rope", solid("basket", Rect{-40, 0, 80, 9}));
        scenario("weighs its ancestors down", {.objects = {platform("root", {0, -900}, Falling{50, 40}), rope, basket},
                                               .inputs = {{1}},
                                               .expect = {throughout({rides("basket")}), atTheEnd({yIs(40)})}});
        scenario("boards them, and stepping within the family does not do so again",
                 {.objects = {platform("root", {80, 0}, with(shuttle({0, -20}, 100, Start::onBoard), &Path::delay, 0)),
                              rope, basket},
                  .hero = instantHero(),
                  .inputs = {{0.4}, {0.4, "right"}, {0.4}, {0.4, "left"}, {0.4}},
                  .expect = {at(1, {standsOn("root")}), after(0.2, {yIs(-20)}), atTheEnd({standsOn("basket")})}});
        scenario("ends when an ancestor vanishes",
                 {.objects = {platform("root", {0, -900}, Vanishing{0.2, 0, 5}), rope, basket, ground(50)},
                  .inputs = {{1}},
                  .expect = {after(0.3, {objectIsPresent("basket", false)}), atTheEnd({standsOn("ground")})}});
    }

    void anElevatorIsCalledFromWhereItsParentHasTakenIt() { playScenario(); }
    void anElevatorIsCalledFromWhereItsParentHasTakenIt_data() {
        beginScenarios();
        const Path haul = with(shuttle({-900, 0}, 3000, Start::onSwitch), &Path::delay, 0);
        scenario(
            "a triggered parent",
            {.objects = {ground(),
                         {"lever", Rect{-5, -9, 9, 9}, Switch{{"crane"}}},
                         moving(signAt("crane", {0, -900}), haul),
                         childOf("crane", platform("lift", {1000, -200}, elevatorThrough({{}, {0, 200}}, 400)))},
             .inputs = {{1.2}},
             .expect = {
                 during(0, 0.2,
                        {holds("it waits", [](const Moment& moment) { return moment.positionOf("lift").y == -200; })}),
                 atTheEnd({objectIsAt("lift", {100, 0})})}});
    }

    void aProp() { playScenario(); }
    void aProp_data() {
        beginScenarios();
        const Object crate{"crate", CentredBox{{600, -316}}, Prop{}};
        const Object shelf = solid("shelf", Rect{500, -300, 200, 9});
        scenario("rides a solid", {.objects = {ground(), moving(shelf, steady({60, -20})), crate},
                                   .inputs = {{1}},
                                   .expect = {atTheEnd({objectIsAt("crate", {660, -336})})}});
        scenario("rides a gondola",
                 {.objects = {ground(), hubAt({600, -500}, 0, 90), childOf("hub", shelf, true), crate},
                  .inputs = {{1}},
                  .expect = {atTheEnd({objectIsAt("crate", {400, -516})})}});
        scenario("rides the child of a triggered platform, and is found there",
                 {.objects = {platform("deck", {}, with(shuttle({0, -900}, 900, Start::onBoard), &Path::delay, 0)),
                              childOf("deck", shelf), crate},
                  .inputs = {{1.5}},
                  .expect = {atTheEnd(
                      {objectIsAt("crate", {600, -1216}), holds("the crate is found", [](const Moment& moment) {
                           bool found = false;
                           const sim::Body& body = moment.body("crate");
                           sim::forEachBodyIn(moment.world, moment.state,
                                              sim::boundsOf(body, sim::poseOf(moment.world, moment.state, body)),
                                              [&](const sim::Body& other) { found = found || &other == &body; });
                           return found;
                       })})}});
    }
};

LEDGE_SUITE(PlacementTest)
#include "placement_test.moc"
