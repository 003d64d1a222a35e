#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Px that Box2D may leave between two bodies at rest.
constexpr double restingSlack = 1;

/// 32 px square, standing on that point.
Object boxOn(Vec2 point) { return {"box", CentredBox{point - Vec2{0, 16}}, Prop{}}; }
Check boxIsOn(Vec2 point) { return objectIsAt("box", point - Vec2{0, 16}, restingSlack); }

/// 40 px wide, on the ground.
Object plateAt(double x, SwitchMode mode = SwitchMode::hold) {
    return {"plate", Rect{x - 20, -4, 40, 4}, Switch{{}, "on", mode}};
}

/// Its top is at y = -100, around x = 0.
Object shelf(const Solid& role = {}) { return {"shelf", Rect{-50, -100, 100, 10}, role}; }

Expectation boxPeaksAt(double y, double from, double to) {
    return [=](const Run& run) {
        const Moment* top = nullptr;
        for (const Moment& moment : run)
            if (moment.seconds() >= from && moment.seconds() <= to &&
                (top == nullptr || moment.positionOf("box").y < top->positionOf("box").y))
                top = &moment;
        return at(top->seconds(), {objectIsAt("box", {200, y - 16}, 3)})(run);
    };
}

}  // namespace

class PropPiecesTest : public QObject {
    Q_OBJECT

private slots:
    void aHoldSwitch() { playScenario(); }
    void aHoldSwitch_data() {
        beginScenarios();
        const Object bridge = onlyWhen("on", true, solid("bridge", Rect{900, -200, 50, 10}));
        scenario("is held by a prop that starts on it",
                 {.objects = {ground(), plateAt(200), boxOn({200, 0}), bridge},
                  .inputs = {{2}},
                  .expect = {after(0.1, {counterIs("on", 1), objectIsPresent("bridge", true)})}});
        scenario("is held by a prop that falls on it, also once that has come to rest",
                 {.objects = {ground(), plateAt(200), boxOn({200, -200})},
                  .inputs = {{3}},
                  .expect = {during(0, 0.3, {counterIs("on", 0)}), after(0.7, {counterIs("on", 1)})}});
        scenario("is held with no break while the hero pushes a prop along it",
                 {.objects = {ground(), plateAt(100), boxOn({70, 0}), bridge},
                  .inputs = {{0.5, "right"}, {1.5}},
                  .expect = {after(0.1, {counterIs("on", 1), objectIsPresent("bridge", true)})}});
        scenario("is let go by a prop that is pushed off it",
                 {.objects = {ground(), plateAt(60), boxOn({60, 0})},
                  .inputs = {{3, "right"}},
                  .expect = {at(0.1, {counterIs("on", 1)}), atTheEnd({counterIs("on", 0)})}});
        scenario(
            "is held by a prop that a platform carries through it",
            {.objects = {ground(50), plateAt(400), platform("ferry", {200, 0}, steady({200, 0})), boxOn({200, 0})},
             .inputs = {{2}},
             .expect = {at(0.7, {counterIs("on", 0)}), at(1, {counterIs("on", 1)}), at(1.3, {counterIs("on", 0)})}});
        scenario(
            "is not held while it is absent",
            {.objects = {ground(), onlyWhen("beat", true, plateAt(200)), boxOn({200, 0})},
             .clocks = {{"beat", {1}}},
             .inputs = {{1.5}},
             .expect = {at(0.3, {counterIs("on", 1)}), at(0.8, {counterIs("on", 0)}), at(1.3, {counterIs("on", 1)})}});
        scenario("is held again after a respawn",
                 {.objects = {ground(), plateAt(-200), boxOn({-200, 0}), {"spikes", Rect{30, -9, 9, 9}, Hazard{}}},
                  .inputs = {{0.3, "right"}, {1}},
                  .expect = {atTheEnd({counterIs("on", 1)})},
                  .deaths = 1});
        scenario("is all that a prop works",
                 {.objects = {ground(), plateAt(200, SwitchMode::once), pickupAt("coin", 190), boxOn({200, -50})},
                  .inputs = {{1}},
                  .expect = {throughout({counterIs("on", 0), counterIs("coin", 0)})}});
    }

    void aPropAtRest() { playScenario(); }
    void aPropAtRest_data() {
        beginScenarios();
        scenario("falls when a condition takes its surface",
                 {.objects = {ground(), onlyWhen("coin", false, shelf()), boxOn({0, -100}), pickupAt("coin", 300)},
                  .hero = instantHero(),
                  .spawn = {200, 0},
                  .inputs = {{0.6, "right"}, {1}},
                  .expect = {at(0.4, {boxIsOn({0, -100})}), atTheEnd({boxIsOn({})})}});
        scenario("falls when a head breaks its surface",
                 {.objects = {ground(), shelf({.breaks = Breaks::head}), boxOn({-30, -100})},
                  .spawn = {40, 0},
                  .inputs = {{0.3, "jump"}, {1}},
                  .expect = {atTheEnd({boxIsOn({-30, 0})})}});
        scenario("falls when its surface is unlocked",
                 {.objects = {ground(), shelf({.lock = "key"}), boxOn({-30, -100}), pickupAt("key", 25, "key")},
                  .spawn = {40, 0},
                  .inputs = {{0.3, "jump"}, {1}},
                  .expect = {atTheEnd({boxIsOn({-30, 0})})}});
        scenario("stays on a ladder's top",
                 {.objects = {ground(), {"ladder", Rect{180, -100, 40, 100}, Ladder{}}, boxOn({200, -150})},
                  .inputs = {{2}},
                  .expect = {after(1, {boxIsOn({200, -100})})}});
    }

    void aBouncySurface() { playScenario(); }
    void aBouncySurface_data() {
        beginScenarios();
        scenario("throws a prop to its height each time",
                 {.objects = {solid("bank", Rect{-50, 0, 100, 20}),
                              with(solid("spring", Rect{150, 0, 100, 20}), &Solid::bounce, 120), boxOn({200, -20})},
                  .inputs = {{3}},
                  .expect = {boxPeaksAt(-120, 0.2, 1), boxPeaksAt(-120, 1.9, 3)}});
    }
};

LEDGE_SUITE(PropPiecesTest)
#include "prop_pieces_test.moc"
