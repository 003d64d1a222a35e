#include "core/sim/scenario.h"
#include "sim/pose.h"
#include "support/near.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// A hero so narrow that the corner it stands on is under the middle of its feet.
HeroSettings thinHero() { return {.size = {0.02, 32}, .accelTime = 0, .brakeTime = 0}; }

/// 400 px long, with the middle of its top at the origin.
Object deck(double maxAngle = 30, double speed = 40) {
    return platform("deck", {}, Seesaw{maxAngle, speed}, {400, 16});
}

/// Somewhere for the hero to stand and weigh nothing down.
Object bank() { return solid("bank", Rect{900, 0, 200, 20}); }
constexpr Vec2 onTheBank = {1000, 0};

/// 32 px square, standing on that point.
Object crateOn(const char* id, Vec2 point, double density = 1) {
    return {id, CentredBox{point - Vec2{0, 16}}, Prop{density}};
}

/// Degrees, clockwise.
Check tiltIs(double angle, double within = exactly) {
    return [=](const Moment& moment) {
        const double tilt = sim::poseOf(moment.world, moment.state, moment.body("deck")).angle;
        const QString fault = misfit(moment.inMirror ? -tilt : tilt, angle, within);
        return fault.isEmpty() ? fault : "the tilt" + fault;
    };
}

/// The side "near" at the origin and "far" 300 px to its right, with other objects.
std::vector<Object> pulleyWith(std::vector<Object> objects = {}) {
    objects.push_back(platform("near", {}, Falling{40, 50, 100, "far"}));
    objects.push_back(platform("far", {300, 0}, Falling{30, 24, 20}));
    return objects;
}

/// "near" is that far below its home, and "far" exactly as far above.
Check nearHasSunk(double depth, double within = exactly) {
    return [=](const Moment& moment) {
        const double mirrored = -moment.positionOf("near").y;
        return objectIsAt("near", {0, depth}, within)(moment) + objectIsAt("far", {300, mirrored})(moment);
    };
}

}  // namespace

class WeightsTest : public QObject {
    Q_OBJECT

private slots:
    void aSeesaw() { playScenario(); }
    void aSeesaw_data() {
        beginScenarios();
        scenario("turns at its speed times the load, up to its limit",
                 {.objects = {deck()},
                  .hero = thinHero(),
                  .spawn = {100, 0},
                  .inputs = {{2}},
                  .expect = {at(0.5, {tiltIs(10, 0.05)}), after(1.6, {tiltIs(30)}), throughout({standsOn("deck")})}});
        scenario("stays level under a hero in its middle",
                 {.objects = {deck()}, .inputs = {{1}}, .expect = {throughout({tiltIs(0), rides("deck")})}});
        scenario("returns to level at its speed once it is left",
                 {.objects = {deck(10, 20), ground(2000)},
                  .hero = thinHero(),
                  .spawn = {199, 0},
                  .inputs = {{1}, {0.1, "right"}, {0.6}},
                  .expect = {at(1, {tiltIs(10)}), at(1.3, {tiltIs(4, 1)}), after(1.6, {tiltIs(0)})}});
        scenario(
            "is level again after a respawn",
            {.objects = {deck(), bank(), crateOn("crate", {100, -400}), {"spikes", Rect{1050, -9, 9, 9}, Hazard{}}},
             .hero = instantHero(),
             .spawn = onTheBank,
             .inputs = {{1.5}, {0.3, "right"}, {0.6}},
             .expect = {at(1.5, {tiltIs(16, 3)}), atTheEnd({tiltIs(0)})},
             .deaths = 1});
        scenario("may be a solid", {.objects = {moving(solid("deck", Rect{-200, 0, 400, 16}), Seesaw{20, 40})},
                                    .hero = thinHero(),
                                    .spawn = {100, 0},
                                    .inputs = {{1.5}},
                                    .expect = {atTheEnd({tiltIs(20)}), throughout({standsOn("deck")})}});
        scenario("feels a hero who stands on its child",
                 {.objects = {deck(), childOf("deck", platform("seat", {100, -60}), true)},
                  .hero = thinHero(),
                  .spawn = {100, -60},
                  .inputs = {{0.5}},
                  .expect = {atTheEnd({tiltIs(10, 0.2)}), throughout({rides("seat")})}});
        scenario("feels a hero who holds its ladder",
                 {.objects = {deck(), childOf("deck", {"rope", Rect{90, 16, 20, 200}, Ladder{}}, true)},
                  .spawn = {100, 100},
                  .inputs = {{0.1, "up"}, {2.5}},
                  .expect = {atTheEnd({tiltIs(30), stateIs(HeroState::climbing)})}});
    }

    void aPropOnASeesaw() { playScenario(); }
    void aPropOnASeesaw_data() {
        beginScenarios();
        const auto tiltsInASecond = [](const char* name, std::vector<Object> props, double angle, Vec2 spawn) {
            props.insert(props.end(), {deck(15, 10), bank()});
            const Check tilts = tiltIs(angle, 0.06 * std::abs(angle));
            scenario(name, {.objects = props, .spawn = spawn, .inputs = {{1}}, .expect = {atTheEnd({tilts})}});
        };
        tiltsInASecond("weighs its density", {crateOn("a", {-100, 0}, 0.8)}, -4, onTheBank);
        tiltsInASecond("weighs the same at any size", {{"a", CentredBox{{100, -40}, {80, 80}}, Prop{}}}, 5, onTheBank);
        tiltsInASecond("turns it no faster than its speed", {crateOn("a", {100, 0}, 50)}, 10, onTheBank);
        tiltsInASecond("balances another", {crateOn("a", {-50, 0}, 3), crateOn("b", {150, 0})}, 0, onTheBank);
        tiltsInASecond("balances the hero", {crateOn("a", {-50, 0}, 2)}, 0, {100, 0});
        tiltsInASecond("carries another, which counts at its place", {crateOn("a", {50, 0}), crateOn("b", {60, -32})},
                       5, onTheBank);
        tiltsInASecond("carries the hero, who counts at its place", {crateOn("a", {50, 0})}, 5, {62, -32});
    }

    void aPulley() { playScenario(); }
    void aPulley_data() {
        beginScenarios();
        scenario("sinks at the speed and to the depth of the ridden side",
                 {.objects = pulleyWith(),
                  .inputs = {{2}},
                  .expect = {at(0.5, {nearHasSunk(20)}), after(1.3, {nearHasSunk(50)}), throughout({rides("near")})}});
        scenario("works from the side that names no partner",
                 {.objects = pulleyWith(),
                  .spawn = {300, 0},
                  .inputs = {{1.5}},
                  .expect = {at(0.5, {nearHasSunk(-15)}), after(0.9, {nearHasSunk(-24)}), throughout({rides("far")})}});
        scenario("goes home at the rise speed of the lower side",
                 {.objects = pulleyWith({ground(2000)}),
                  .hero = instantHero(),
                  .spawn = {357, 0},
                  .inputs = {{1}, {0.1, "right"}, {1.3}},
                  .expect = {at(1.6, {nearHasSunk(-12, 1)}), after(2.3, {nearHasSunk(0)})}});
        scenario(
            "lifts the hero against a heavier prop",
            {.objects = pulleyWith({crateOn("crate", {300, 0}, 1.5)}),
             .inputs = {{1.5}},
             .expect = {at(0.5, {nearHasSunk(-15)}), after(0.9, {nearHasSunk(-24)}), throughout({rides("near")})}});
        scenario("lifts a lighter prop against the hero",
                 {.objects = pulleyWith({crateOn("crate", {300, 0}, 0.5)}),
                  .inputs = {{2}},
                  .expect = {after(1.3, {nearHasSunk(50), objectIsAt("crate", {300, -66}, 1)})}});
        scenario("holds still under equal loads",
                 {.objects = pulleyWith({crateOn("low", {300, 0}, 0.7), crateOn("high", {300, -32}, 0.3)}),
                  .inputs = {{1}},
                  .expect = {throughout({nearHasSunk(0)})}});
        scenario("holds still away from home too", {.objects = pulleyWith({crateOn("crate", {300, 0})}),
                                                    .spawn = {0, -400},
                                                    .inputs = {{3}},
                                                    .expect = {after(1.5, {nearHasSunk(-21, 3), rides("near")})}});
        scenario("counts the hero on a prop with that prop",
                 {.objects = pulleyWith({crateOn("step", {}), crateOn("crate", {300, 0}, 1.5)}),
                  .spawn = {0, -32},
                  .inputs = {{2}},
                  .expect = {after(1.4, {nearHasSunk(50)})}});
        scenario("moves with nobody near", {.objects = pulleyWith({bank(), crateOn("crate", {})}),
                                            .spawn = onTheBank,
                                            .inputs = {{2}},
                                            .expect = {after(1.3, {nearHasSunk(50)})}});
        scenario("is needed for a prop to sink a falling platform",
                 {.objects = {bank(), platform("alone", {}, Falling{}), crateOn("crate", {}, 9)},
                  .spawn = onTheBank,
                  .inputs = {{1}},
                  .expect = {throughout({objectIsAt("alone", {})})}});
    }
};

LEDGE_SUITE(WeightsTest)
#include "weights_test.moc"
