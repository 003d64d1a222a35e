#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Object wideDeck(const Motion& motion = {}) { return platform("deck", {}, motion, {1200, 16}); }

}  // namespace

class RidingTest : public QObject {
    Q_OBJECT

private slots:
    void aStillRiderNeverSlips() { playScenario(); }
    void aStillRiderNeverSlips_data() {
        beginScenarios();
        const std::vector<std::pair<QString, Motion>> motions = {
            {"ferry that reverses at full speed", shuttle({410, 0}, 3000)},
            {"lift at 900 px/s", shuttle({0, -500}, 900)},
            {"lift that outruns a fall", shuttle({30, 700}, 2500)},
            {"eased curve", Path{.nodes = {{.at = {}, .out = {0, -300}}, {.at = {250, 40}, .wait = 0.3, .in = {90, 0}}},
                                 .speed = 400,
                                 .easing = Easing::circInOut}},
            {"legs shorter than a tick", pathThrough({{}, {5, 0}, {5, -5}}, 2000, Repeat::cycle)},
            {"path started by boarding", shuttle({-900, -900}, 700, Start::onBoard)},
            {"ellipse", Ellipse{{220, 90}, 0.9}},
            {"looping", Looping{Direction::left, 75}},
            {"vanishing", Vanishing{0.5, 70, 100}},
            {"falling", Falling{1500, 4000}},
            {"elevator", elevatorThrough({{}, {200, -3000}}, 800)}};
        for (const auto& [name, motion] : motions) {
            const Vec2 seat{31, 0};
            const Vec2 spawn = seat + makeMover(motion, {{}, {96, 16}, sceneOf({}).settings.bounds})->offsetAt({}, {});
            for (const bool oneWay : {true, false})
                scenario(name + (oneWay ? ", one-way" : ", solid"),
                         {.objects = {with(platform("deck", {}, motion), &Platform::oneWay, oneWay)},
                          .spawn = spawn,
                          .inputs = {{60}},
                          .expect = {throughout({rides("deck", seat)}), never(EventType::landed)},
                          .tickRates = {10, 60}});
        }
    }

    void theSurfaceCarries() { playScenario(); }
    void theSurfaceCarries_data() {
        beginScenarios();
        scenario("running adds to the platform's speed",
                 {.objects = {wideDeck(steady({-70, 40}))},
                  .inputs = {{1, "right"}},
                  .expect = {after(0.2, {standsOn("deck"), paceIs(130), stateIs(HeroState::runningRight),
                                         speedFollows([](double) { return 130; })})}});
        scenario("a belt adds to the platform's speed",
                 {.objects = {with(wideDeck(steady({25, -30})), &Platform::belt, 90)},
                  .inputs = {{1}},
                  .expect = {after(0.01, {standsOn("deck"), paceIs(115), stateIs(HeroState::idle)})}});
        scenario("a belt runs along a tilted top",
                 {.objects = {with(with(wideDeck(), &Platform::belt, 100), &Platform::angle, -30)},
                  .spawn = {0, -20},
                  .inputs = {{1}},
                  .expect = {after(0.3, {standsOn("deck"), paceIs(50 * std::sqrt(3.0))})}});
        scenario("a turning top takes its rider round",
                 {.objects = {with(wideDeck(), &Platform::spin, -15)},
                  .spawn = {300, 0},
                  .inputs = {{2}},
                  .expect = {throughout({standsOn("deck"), stateIs(HeroState::idle)}),
                             atTheEnd({xIs(300 * std::cos(toRadians(30)) - 4, 2), yIs(-155, 2)})}});
    }

    void whatEndsARide() { playScenario(); }
    void whatEndsARide_data() {
        beginScenarios();
        for (const bool oneWay : {true, false})
            scenario(oneWay ? "a one-way top tilts too far" : "a solid top tilts too far",
                     {.objects = {with(with(wideDeck(), &Platform::spin, 25), &Platform::oneWay, oneWay)},
                      .spawn = {40, 0},
                      .inputs = {{2.4}},
                      .expect = {during(0, 1.9, {standsOn("deck")}), after(2.1, {isInTheAir()})}});
        scenario("a wall scrapes the rider off",
                 {.objects = {platform("deck", {}, steady({100, 0})), solid("wall", Rect{52, -90, 10, 85})},
                  .inputs = {{1.2}},
                  .expect = {during(0.5, 0.9, {standsOn("deck"), xIs(42)}), atTheEnd({isInTheAir()})}});
        scenario("the platform disappears",
                 {.objects = {platform("deck", {}, Vanishing{0.4, 0, 5}), ground(70)},
                  .inputs = {{1}},
                  .expect = {during(0, 0.35, {rides("deck")}), at(0.5, {isInTheAir(), objectIsPresent("deck", false)}),
                             atTheEnd({standsOn("ground")})}});
    }

    void whatHoldsTheHero() { playScenario(); }
    void whatHoldsTheHero_data() {
        beginScenarios();
        scenario("a lift takes it off the ground",
                 {.objects = {ground(), platform("deck", {50, 30}, steady({0, -60}))},
                  .inputs = {{1}},
                  .expect = {during(0, 0.45, {standsOn("ground")}), after(0.55, {rides("deck", {-50, 0})})}});
        scenario("the ground takes it off a lift",
                 {.objects = {solid("sill", Rect{5, 33, 50, 50}), platform("deck", {}, steady({0, 60}))},
                  .inputs = {{1}},
                  .expect = {throughout({isStanding()}), after(0.6, {standsOn("sill"), yIs(33)})}});
        scenario("among equals, the one under its middle",
                 {.objects = {solid("bank", Rect{-100, 0, 101, 20}), platform("deck", {49, 0})},
                  .inputs = {{0.2}},
                  .expect = {throughout({standsOn("bank")})}});
        scenario("then a platform before a solid", {.objects = {ground(), platform("deck", {}, steady({80, 0}))},
                                                    .inputs = {{1}},
                                                    .expect = {throughout({rides("deck")})}});
        for (const char* other : {"a", "z"})
            scenario(QString("then the one already ridden, not ") + other,
                     {.objects = {platform("deck", {}, steady({50, 0})), platform(other, {200, 0}, steady({-150, 0}))},
                      .inputs = {{2}},
                      .expect = {throughout({rides("deck")})}});
        scenario("a sliver of ledge is enough", {.objects = {solid("ledge", Rect{9.75, 0, 50, 20})},
                                                 .inputs = {{0.5}},
                                                 .expect = {throughout({standsOn("ledge"), xIs(0), yIs(0)})}});
    }
};

LEDGE_SUITE(RidingTest)
#include "riding_test.moc"
