#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Px that Box2D may leave between two bodies at rest.
constexpr double propSkin = 1;

Object crateAt(const char* id, Vec2 centre) { return {id, Prop{centre}}; }

}  // namespace

class PropRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aProp() { playScenario(); }
    void aProp_data() {
        beginScenarios();
        scenario("falls under the hero's gravity", {.objects = {ground(), crateAt("crate", {200, -900})},
                                                    .hero = {.gravity = 800},
                                                    .inputs = {{2.5}},
                                                    .expect = {at(0.5, {objectIsAt("crate", {200, -800}, 7)}),
                                                               after(2, {objectIsAt("crate", {200, -16}, propSkin)})}});
        scenario("stacks", {.objects = {ground(), crateAt("low", {200, -20}), crateAt("middle", {203, -60}),
                                        crateAt("high", {198, -100})},
                            .inputs = {{10}},
                            .expect = {after(2, {objectIsAt("high", {198, -80}, 4 * propSkin)})}});
        scenario("tumbles off an edge",
                 {.objects = {ground(), solid("table", Rect{100, -90, 100, 10}), crateAt("crate", {208, -106})},
                  .inputs = {{3}},
                  .expect = {atTheEnd({holds("it lies on the ground", [](const Moment& moment) {
                      return std::abs(moment.positionOf("crate").y + 16) < propSkin;
                  })})}});
        scenario("rests on a one-way top",
                 {.objects = {ground(), oneWaySolid("shelf", Rect{100, -90, 100, 2}), crateAt("crate", {150, -200})},
                  .inputs = {{2}},
                  .expect = {after(1, {objectIsAt("crate", {150, -106}, propSkin)})}});
        scenario("rides a belt",
                 {.objects = {ground(), with(platform("belt", {0, -200}, {}, {900, 16}), &Platform::belt, 70),
                              crateAt("crate", {0, -216})},
                  .inputs = {{3}},
                  .expect = {atTheEnd({objectIsAt("crate", {210, -216}, 5)})}});
        scenario("triggers nothing",
                 {.objects = {ground(), platform("deck", {200, -90}, Falling()), crateAt("crate", {200, -150})},
                  .inputs = {{1}},
                  .expect = {throughout({objectIsAt("deck", {200, -90})})}});
        scenario("is put back by a respawn",
                 {.objects = {ground(), {"spikes", Hazard{Rect{70, -9, 9, 9}}}, crateAt("crate", {-200, -3000})},
                  .hero = instantHero(),
                  .inputs = {{0.4, "right"}, {0.5}},
                  .expect = {atTheEnd({objectIsAt("crate", {-200, -2993}, 8)})},
                  .deaths = 1});
    }

    void aPropDoesNotCreep() { playScenario(); }
    void aPropDoesNotCreep_data() {
        beginScenarios();
        const std::vector<std::pair<const char*, Motion>> motions = {{"on a ferry", shuttle({300, 0}, 600)},
                                                                     {"on a lift", shuttle({0, -300}, 900)},
                                                                     {"on a wheel", Ellipse{{150, 80}, 1.5}},
                                                                     {"on a loop", Looping{Direction::up, 90}}};
        for (const auto& [name, motion] : motions) {
            const Vec2 home{600, -600};
            const Vec2 seat{12, -16};
            const Vec2 start =
                home + makeMover(motion, {home, {96, 16}, sceneOf({}).settings.bounds})->offsetAt({}, {});
            const Check keepsItsSeat = holds("the crate keeps its seat", [seat](const Moment& moment) {
                return distance(moment.positionOf("crate") - moment.positionOf("deck"), seat) < propSkin;
            });
            scenario(name, {.objects = {ground(), platform("deck", home, motion), crateAt("crate", start + seat)},
                            .inputs = {{20}},
                            .expect = {throughout({keepsItsSeat})}});
        }
    }

    void theHero() { playScenario(); }
    void theHero_data() {
        beginScenarios();
        scenario("stands on a prop and jumps from it",
                 {.objects = {ground(), crateAt("crate", {0, -16})},
                  .spawn = {0, -60},
                  .inputs = {{1}, {0.6, "jump"}},
                  .expect = {during(0.4, 1, {standsOn("crate"), yIs(-32, propSkin)}), peaksAt(-132, 1, propSkin)}});
        scenario("pushes a prop by walking",
                 {.objects = {ground(), crateAt("crate", {50, -16})},
                  .inputs = {{2, "right"}},
                  .expect = {throughout({standsOn("ground")}),
                             atTheEnd({holds("the crate has gone on ahead", [](const Moment& moment) {
                                 return moment.feet().x > 100 && moment.positionOf("crate").x > moment.feet().x + 25;
                             })})}});
        scenario("cannot push it through a wall",
                 {.objects = {ground(), crateAt("crate", {50, -16}), solid("wall", Rect{100, -90, 2, 90})},
                  .inputs = {{3, "right"}},
                  .expect = {atTheEnd({objectIsAt("crate", {84, -16}, 2 * propSkin), xIs(58, 3 * propSkin)})}});
        scenario("is not crushed by a prop alone", {.objects = {ground(), {"safe", Prop{{0, -400}, {70, 70}, 200}}},
                                                    .inputs = {{2}},
                                                    .expect = {throughout({standsOn("ground")})}});
    }
};

LEDGE_SUITE(PropRulesTest)
#include "prop_rules_test.moc"
