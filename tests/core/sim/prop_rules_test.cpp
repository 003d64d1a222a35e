#include "core/sim/scenario.h"
#include "sim/pose.h"
#include "support/piles.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Px that Box2D may leave between two bodies at rest.
constexpr double propSkin = 1;

Object crateAt(const char* id, Vec2 centre) { return {id, CentredBox{centre}, Prop{}}; }

Check keepsItsPlace(const char* prop, const char* deck, Vec2 place) {
    return holds("the prop keeps its place on the deck", [=](const Moment& moment) {
        return distance(moment.positionOf(prop) - moment.positionOf(deck), place) < 0.25;
    });
}

Check isTurnedAtMost(const char* prop, double degrees) {
    return holds("the prop stays on its base", [=](const Moment& moment) {
        return std::abs(sim::poseOf(moment.world, moment.state, moment.body(prop)).angle) <= degrees;
    });
}

Check isPast(const char* prop, double x) {
    return holds("the prop has got that far", [=](const Moment& moment) { return moment.positionOf(prop).x > x; });
}

/// Level as far as x = 120, then 400 px of slope, then level again.
Object hillside(double degreesDown) {
    const double drop = 400 * std::tan(toRadians(degreesDown));
    return solid("hill", Polygon{{-90, 0}, {120, 0}, {520, drop}, {2500, drop}, {2500, 800}, {-90, 800}});
}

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
                 {.objects = {ground(), {"spikes", Rect{70, -9, 9, 9}, Hazard{}}, crateAt("crate", {-200, -3000})},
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

    void platformsThatMoveAsOne() { playScenario(); }
    void platformsThatMoveAsOne_data() {
        beginScenarios();
        const std::vector<std::pair<const char*, Motion>> motions = {
            {"ferries", shuttle({250, 0}, 170)},
            {"fast ferries", shuttle({400, 0}, 1100)},
            {"lifts", shuttle({0, -200}, 700)},
            {"slanting lifts", with(shuttle({-150, 150}, 300), &Path::easing, Easing::sineInOut)}};
        for (const auto& [name, motion] : motions) {
            const Object west = platform("west", {500, -400}, motion);
            const Object east = platform("east", {596, -400}, motion);
            scenario(QString("carry a stack, as %1").arg(name),
                     {.objects = {ground(), west, east, crateAt("low", {551, -416}), crateAt("high", {549, -448})},
                      .inputs = {{6}},
                      .expect = {throughout(
                          {keepsItsPlace("low", "west", {51, -16}), keepsItsPlace("high", "west", {49, -48})})}});
            scenario(QString("carry a plank across three, as %1").arg(name),
                     {.objects = {ground(),
                                  west,
                                  east,
                                  platform("third", {700, -400}, motion),
                                  {"plank", CentredBox{{600, -406}, {220, 12}}, Prop{4}}},
                      .inputs = {{6}},
                      .expect = {throughout({keepsItsPlace("plank", "west", {100, -6})})}});
            scenario(QString("carry a bridge between two crates, as %1").arg(name),
                     {.objects = {ground(),
                                  west,
                                  east,
                                  crateAt("a", {510, -416}),
                                  crateAt("b", {590, -416}),
                                  {"plank", CentredBox{{550, -438}, {110, 12}}, Prop{}}},
                      .inputs = {{6}},
                      .expect = {throughout({keepsItsPlace("plank", "west", {50, -38})})}});
        }
        const Path ferry = shuttle({200, 0}, 400);
        scenario("carry it along their belts",
                 {.objects = {ground(), with(platform("west", {500, -400}, ferry), &Platform::belt, 20),
                              with(platform("east", {596, -400}, ferry), &Platform::belt, 20),
                              crateAt("crate", {520, -416})},
                  .inputs = {{3}},
                  .expect = {throughout({holds("it goes at the belts' speed", [](const Moment& moment) {
                      const Vec2 place = moment.positionOf("crate") - moment.positionOf("west");
                      return distance(place, {20 + 20 * moment.seconds(), -16}) < propSkin;
                  })})}});

        const Object plank{"plank", CentredBox{{560, -106}, {150, 12}}, Prop{}};
        const Check hasFallen =
            holds("the plank has fallen", [](const Moment& moment) { return moment.positionOf("plank").y > -90; });
        const Path sinking = afterAWait(1, {0, 300}, 200);
        const Object pier = solid("pier", Rect{470, -100, 40, 100});
        scenario("drop it when they part",
                 {.objects = {ground(), pier, platform("deck", {640, -100}, sinking), plank},
                  .inputs = {{3}},
                  .expect = {during(0, 0.9, {objectIsAt("plank", {560, -106}, 0.25)}), atTheEnd({hasFallen})}});
        scenario(
            "drop it when the crate under one end sinks",
            {.objects = {ground(), pier, platform("deck", {640, -68}, sinking), crateAt("crate", {630, -84}), plank},
             .inputs = {{3}},
             .expect = {during(0, 0.9, {objectIsAt("plank", {560, -106}, 0.25)}), atTheEnd({hasFallen})}});
    }

    void aPushedPropDoesNotRoll() { playScenario(); }
    void aPushedPropDoesNotRoll_data() {
        beginScenarios();
        for (const double degrees : {-20, 0, 12, 27})
            for (const double friction : {0.6, 3.0})
                scenario(QString("on a slope of %1 degrees with friction %2").arg(degrees).arg(friction),
                         {.objects = {hillside(degrees), {"crate", CentredBox{{60, -18}, {36, 36}}, Prop{1, friction}}},
                          .inputs = {{7, "right"}, {1}},
                          .expect = {throughout({isTurnedAtMost("crate", std::abs(degrees) + 12)}),
                                     atTheEnd({isPast("crate", 560)})}});
        scenario("though it is tall",
                 {.objects = {ground(), {"crate", CentredBox{{60, -35}, {26, 70}}, Prop{}}},
                  .inputs = {{2, "right"}, {1}},
                  .expect = {throughout({isTurnedAtMost("crate", 5)}), atTheEnd({isPast("crate", 200)})}});
        scenario("nor does the one ahead of it",
                 {.objects = {hillside(15), crateAt("near", {40, -16}), crateAt("far", {80, -16})},
                  .inputs = {{7, "right"}},
                  .expect = {throughout({isTurnedAtMost("near", 40), isTurnedAtMost("far", 40)}),
                             atTheEnd({isPast("far", 560)})}});
    }

    void theSidesOfTheLevel() { playScenario(); }
    void theSidesOfTheLevel_data() {
        beginScenarios();
        const Object sill = solid("sill", Rect{4000, 0, 2000, 40});
        const Expectation endsAtTheSide = atTheEnd({objectIsAt("crate", {4984, -16}, propSkin)});
        for (const double speed : {90, 700})
            scenario(QString("stop a prop on a belt at %1 px/s").arg(speed),
                     {.objects = {ground(), with(platform("belt", {4900, 0}, {}, {600, 16}), &Platform::belt, speed),
                                  crateAt("crate", {4800, -16})},
                      .inputs = {{4}},
                      .expect = {endsAtTheSide}});
        scenario("stop a pushed prop", {.objects = {sill, crateAt("crate", {4900, -16})},
                                        .spawn = {4850, 0},
                                        .inputs = {{2, "right"}},
                                        .expect = {endsAtTheSide, atTheEnd({xIs(4958, propSkin)})}});
        scenario("scrape a prop off a ferry",
                 {.objects = {ground(), sill, platform("deck", {4800, -90}, steady({150, 0}, 3)),
                              crateAt("crate", {4800, -106})},
                  .inputs = {{4}},
                  .expect = {atTheEnd({holds("it lies on the sill", [](const Moment& moment) {
                      return std::abs(moment.positionOf("crate").y + 16) < propSkin;
                  })})}});
        scenario("stop a prop in flight",
                 {.objects = {ground(), with(platform("belt", {4500, -900}, {}, {600, 16}), &Platform::belt, 600),
                              crateAt("crate", {4250, -916})},
                  .inputs = {{3}},
                  .expect = {at(1.6, {isPast("crate", 4900)})}});
        scenario("hold a prop against a solid platform",
                 {.objects = {ground(), sill, block("ram", {4850, -50, 40, 49}, steady({120, 0}, 2)),
                              crateAt("crate", {4950, -16})},
                  .inputs = {{4}},
                  .expect = {atTheEnd({isPast("crate", 4700)})}});
        scenario(
            "let in a prop that rides in from beyond them",
            {.objects = {ground(), platform("deck", {5200, -90}, steady({-200, 0}, 2)), crateAt("crate", {5200, -106})},
             .inputs = {{2.5}},
             .expect = {atTheEnd({objectIsAt("crate", {4800, -106}, 3)})}});
        scenario("leave alone a prop that was placed beyond them",
                 {.objects = {ground(), sill, crateAt("crate", {5200, -90})},
                  .inputs = {{1}},
                  .expect = {atTheEnd({objectIsAt("crate", {5200, -16}, propSkin)})}});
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
        scenario("is not crushed by a prop alone",
                 {.objects = {ground(), {"safe", CentredBox{{0, -400}, {70, 70}}, Prop{200}}},
                  .inputs = {{2}},
                  .expect = {throughout({standsOn("ground")})}});
    }
};

LEDGE_SUITE(PropRulesTest)
#include "prop_rules_test.moc"
