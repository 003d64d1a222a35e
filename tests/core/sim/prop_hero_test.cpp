#include "core/sim/invariants.h"
#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

QString propsKeepOut(const Moment& moment) { return propsAreOutOfTheHero(moment, 2); }

/// Px/s sideways, and upwards.
Check isNoFasterThan(double sideways, double upwards) {
    return holds("the hero is not flung", [=](const Moment& moment) {
        return std::abs(moment.pace().x) <= sideways && -moment.pace().y <= upwards;
    });
}

Object beltOf(double speed) { return with(platform("belt", {0, 0}, {}, {1400, 16}), &Platform::belt, speed); }

}  // namespace

class PropHeroTest : public QObject {
    Q_OBJECT

private slots:
    void theHeroStopsALooseProp() { playScenario(); }
    void theHeroStopsALooseProp_data() {
        beginScenarios();
        const Object wall = solid("wall", Rect{10, -300, 20, 300});
        for (const double speed : {70, 500})
            for (const double density : {1, 40})
                scenario(QString("on a belt at %1 px/s, with one of density %2 behind it").arg(speed).arg(density),
                         {.objects = {beltOf(speed),
                                      wall,
                                      {"near", CentredBox{{-90, -14}, {28, 28}}, Prop{}},
                                      {"far", CentredBox{{-170, -20}, {40, 40}}, Prop{density}}},
                          .inputs = {{4}},
                          .expect = {throughout({propsKeepOut, xIs(0), standsOn("belt")}),
                                     atTheEnd({objectIsAt("near", {-24, -14}, 1)})}});
        scenario("and can jump out from between it and a wall",
                 {.objects = {beltOf(200), wall, {"crate", CentredBox{{-90, -16}}, Prop{}}},
                  .inputs = {{1}, {0.5, "jump"}, {1}},
                  .expect = {throughout({propsKeepOut}), peaksAt(-100, 1, 0.5), atTheEnd({standsOn("crate")})}});
        scenario("and from between it and another",
                 {.objects = {beltOf(300),
                              solid("wall", Rect{42, -300, 20, 300}),
                              {"ahead", CentredBox{{26, -16}}, Prop{}},
                              {"behind", CentredBox{{-90, -16}}, Prop{}}},
                  .inputs = {{1}, {0.5, "jump"}},
                  .expect = {throughout({propsKeepOut, objectIsAt("ahead", {26, -16}, 1)}), peaksAt(-100, 1, 0.5)}});
        scenario("that rides a ferry", {.objects = {solid("dock", Rect{-10, 0, 40, 4}),
                                                    wall,
                                                    platform("ferry", {-200, -1}, steady({250, 0}, 0.8)),
                                                    {"crate", CentredBox{{-170, -17}}, Prop{}}},
                                        .inputs = {{1.5}},
                                        .expect = {throughout({propsKeepOut, xIs(0)})}});
        const Path cart = shuttle({-900, 0}, 300);
        scenario("on the belt of a moving cart",
                 {.objects = {with(platform("deck", {0, 0}, cart, {400, 16}), &Platform::belt, 100),
                              block("back", {10, -80, 10, 80}, cart),
                              {"crate", CentredBox{{-90, -16}}, Prop{}}},
                  .inputs = {{2.5}},
                  .expect = {throughout({propsKeepOut, rides("deck", {}, 1e-4)})}});

        for (const double height : {120, 1500})
            for (const double x : {0, 19, 24}) {
                const Object crate{"crate", CentredBox{{x, -height}, {32, 32}}, Prop{6}};
                scenario(QString("that falls %1 px at x = %2").arg(height).arg(x),
                         {.objects = {ground(), crate},
                          .inputs = {{2.5}},
                          .expect = {throughout({propsKeepOut, xIs(0), yIs(0)})}});
            }
        for (const double x : {3, 17})
            scenario(QString("that it jumps into at x = %1").arg(x),
                     {.objects = {ground(), {"crate", CentredBox{{x, -400}}, Prop{}}},
                      .inputs = {{0.4}, {0.5, "jump"}, {1.5}},
                      .expect = {throughout({propsKeepOut, isNoFasterThan(300, 600)})}});
        scenario(
            "that falls on it on a rising lift",
            {.objects = {platform("lift", {}, steady({0, -200})), {"crate", CentredBox{{0, -500}}, Prop{}}},
             .inputs = {{2}},
             .expect = {throughout({propsKeepOut, rides("lift")}), atTheEnd({objectIsAt("crate", {0, -448}, 1)})}});
        scenario("and walks out from under it",
                 {.objects = {ground(), {"crate", CentredBox{{0, -100}}, Prop{}}},
                  .inputs = {{1}, {1, "right"}},
                  .expect = {throughout({propsKeepOut}), at(1, {objectIsAt("crate", {0, -48}, 1)}),
                             atTheEnd({holds("the crate is down", [](const Moment& moment) {
                                 return moment.positionOf("crate").y > -17;
                             })})}});
    }

    void aPropDoesNotFlingTheHero() { playScenario(); }
    void aPropDoesNotFlingTheHero_data() {
        beginScenarios();
        const Object mountain = solid("mountain", Polygon{{-900, -900}, {-60, 0}, {-900, 0}});
        for (const double friction : {0.05, 1.5})
            scenario(QString("as it comes down a mountain with friction %1").arg(friction),
                     {.objects = {ground(), mountain, {"crate", CentredBox{{-800, -860}, {40, 34}}, Prop{3, friction}}},
                      .inputs = {{4}},
                      .expect = {throughout({propsKeepOut, isNoFasterThan(300, 450)})}});
        scenario("as it topples under its feet", {.objects = {ground(),
                                                              solid("cliff", Rect{-200, -200, 196, 200}),
                                                              {"post", CentredBox{{0, -240}, {30, 80}}, Prop{}}},
                                                  .spawn = {0, -280},
                                                  .inputs = {{3}},
                                                  .expect = {throughout({propsKeepOut, isNoFasterThan(600, 450)})}});
        for (const double height : {150, 170, 190, 210})
            scenario(QString("as both fall and it lands, from %1 px").arg(height),
                     {.objects = {ground(), {"crate", CentredBox{{-22, -height - 50}, {60, 24}}, Prop{8}}},
                      .hero = {.maxFallSpeed = 500},
                      .spawn = {0, -height},
                      .inputs = {{1.5}},
                      .expect = {throughout({propsKeepOut, isNoFasterThan(1, 0)})}});
        scenario("from the end of a seesaw", {.objects = {ground(),
                                                          solid("pivot", Rect{60, -40, 20, 40}),
                                                          {"plank", CentredBox{{70, -45}, {180, 10}}, Prop{}},
                                                          {"anvil", CentredBox{{140, -1200}, {32, 32}}, Prop{30}}},
                                              .spawn = {0, -50},
                                              .inputs = {{3}},
                                              .expect = {throughout({propsKeepOut, isNoFasterThan(450, 450)})}});
        scenario("when a wall holds it back on a fast ferry",
                 {.objects = {platform("ferry", {-1500, 0}, steady({900, 0}, 2), {4000, 16}),
                              solid("wall", Rect{200, -25, 40, 24}),
                              {"crate", CentredBox{{0, -16}}, Prop{}}},
                  .spawn = {0, -32},
                  .inputs = {{1.5}},
                  .expect = {throughout({standsOn("crate")}), after(0.6, {paceIs(0, 30)})}});
        scenario("but carries it at the speed of a fast belt",
                 {.objects = {with(platform("belt", {1500, 0}, {}, {4000, 16}), &Platform::belt, 700),
                              {"crate", CentredBox{{0, -16}}, Prop{}}},
                  .spawn = {0, -32},
                  .inputs = {{2}},
                  .expect = {throughout({standsOn("crate")}), after(1, {paceIs(700, 5)})}});
    }

    void withAPlatformBehind() { playScenario(); }
    void withAPlatformBehind_data() {
        beginScenarios();
        const Object wall = solid("wall", Rect{150, -300, 20, 300});
        for (const double speed : {60, 300}) {
            const Object ram = block("ram", {-130, -70, 30, 69}, steady({speed, 0}, 240 / speed));
            const auto isClear = [](const Moment& moment) { return propsAreOutOfTheHero(moment, 4); };
            scenario(QString("a prop pushes the hero at %1 px/s").arg(speed),
                     {.objects = {ground(), ram, {"crate", CentredBox{{-60, -16}}, Prop{}}},
                      .inputs = {{240 / speed}},
                      .expect = {throughout({isClear, isNoFasterThan(1.3 * speed, 0)}), atTheEnd({xIs(182, 8)})}});
            scenario(QString("the hero pushes a prop at %1 px/s").arg(speed),
                     {.objects = {ground(), ram, {"crate", CentredBox{{50, -16}, {32, 32}}, Prop{20}}},
                      .inputs = {{240 / speed}},
                      .expect = {throughout({isClear}), atTheEnd({xIs(150, 1e-3)})}});
            scenario(QString("the hero is crushed against a prop at a wall at %1 px/s").arg(speed),
                     {.objects = {ground(), ram, wall, {"crate", CentredBox{{134, -16}}, Prop{}}},
                      .inputs = {{198 / speed + 0.2}},
                      .expect = {happens(EventType::died, {198 / speed})},
                      .deaths = 1});
        }
    }
};

LEDGE_SUITE(PropHeroTest)
#include "prop_hero_test.moc"
