#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

// The hero is 20 x 32 px, and climbs at 120 px/s.

Object ladder(std::string id, const Rect& rect) { return {std::move(id), rect, Ladder{}}; }

Object pole(double height = 120) { return ladder("ladder", {-12, -height, 24, height}); }

/// Room to climb every way.
Object net() { return ladder("ladder", {-500, -1000, 1000, 1000}); }

Check climbs(const std::string& id = "ladder") {
    return holds("it climbs that ladder", [id](const Moment& moment) {
        return moment.heroState() == HeroState::climbing && moment.state.hero.on == sim::bodyIdOf(id);
    });
}

Expectation neverClimbs() {
    return throughout({holds("it is not climbing", [](const Moment& moment) { return !moment.state.hero.climbing; })});
}

}  // namespace

class ClimbingTest : public QObject {
    Q_OBJECT

private slots:
    void takingHold() { playScenario(); }
    void takingHold_data() {
        beginScenarios();
        scenario("with up, at the very side", {.objects = {ground(), pole()},
                                               .spawn = {12, 0},
                                               .inputs = {{0.5, "up"}, {0.5}},
                                               .expect = {after(0.1, {climbs(), xIs(12)}), after(0.5, {yIs(-60)})}});
        scenario(
            "not from beyond the side",
            {.objects = {ground(), pole()}, .spawn = {12.1, 0}, .inputs = {{0.5, "up"}}, .expect = {neverClimbs()}});
        scenario("not of one that only touches the head",
                 {.objects = {ground(), ladder("ladder", {-12, -132, 24, 100})},
                  .inputs = {{0.5, "up"}},
                  .expect = {neverClimbs()}});
        scenario("not with down on the ground", {.objects = {ground(), ladder("ladder", {-12, -99, 24, 300})},
                                                 .inputs = {{0.5, "down"}},
                                                 .expect = {neverClimbs()}});
        scenario("with down in the air, which ends its own motion",
                 {.objects = {ground(), net()},
                  .inputs = {{0.2, "right jump"}, {0.1, "down"}, {0.5}},
                  .expect = {after(0.3, {climbs(), yIs(-72), paceIs(0)})}});
        scenario("with down on a one-way top that the ladder goes on below",
                 {.objects = {ground(), net(), platform("plank", {0, -300})},
                  .spawn = {0, -300},
                  .inputs = {{0.5, "down"}},
                  .expect = {atTheEnd({climbs(), yIs(-240)})}});
        scenario("not on one that is level with its foot",
                 {.objects = {pole(), platform("plank", {})}, .inputs = {{0.5, "down"}}, .expect = {neverClimbs()}});
        scenario("not in a dash", {.objects = {ground(), ladder("ladder", {30, -99, 24, 99})},
                                   .hero = {.dashDistance = 100, .dashTime = 0.2},
                                   .inputs = {{0.1, "right dash up"}, {0.2, "up"}},
                                   .expect = {neverClimbs()}});
    }

    void onALadder() { playScenario(); }
    void onALadder_data() {
        beginScenarios();
        scenario("it moves at its climbing speed on each axis",
                 {.objects = {ground(), net()},
                  .hero = {.climbSpeed = 70},
                  .inputs = {{1, "up right"}, {0.5, "down left"}},
                  .expect = {at(1, {xIs(70), yIs(-70)}), atTheEnd({climbs(), xIs(35), yIs(-35)})}});
        scenario("it rides one that moves",
                 {.objects = {moving(net(), Ellipse{{90, 60}, 2})},
                  .spawn = {0, -500},
                  .inputs = {{0.1, "up"}, {3}},
                  .expect = {
                      after(0.2, {climbs(), holds("it keeps its place", [](const Moment& moment) {
                                      const Moment earlier{moment.world, moment.before, moment.before, moment.inMirror};
                                      return distance(moment.feet() - moment.positionOf("ladder"),
                                                      earlier.feet() - earlier.positionOf("ladder")) < exactly;
                                  })})}});
        scenario("it turns with one, and stays upright",
                 {.objects = {with(platform("hub", {0, -500}, {}, {2, 2}), &Platform::spin, 45), childOf("hub", net())},
                  .spawn = {100, -499},
                  .inputs = {{2, "up down"}},
                  .expect = {atTheEnd({climbs(), xIs(0, 1e-3), yIs(-399, 1e-3)})}});
        scenario("solids stop it", {.objects = {ground(), net(), solid("roof", Rect{-99, -112, 198, 20}),
                                                solid("wall", Rect{50, -92, 20, 92})},
                                    .inputs = {{1, "up right"}},
                                    .expect = {atTheEnd({climbs(), xIs(40), yIs(-60)})}});
        scenario("a platform pushes it and crushes it",
                 {.objects = {ground(), net(), block("ram", {-70, -200, 30, 190}, steady({60, 0})),
                              solid("wall", Rect{40, -200, 20, 200})},
                  .inputs = {{0.3, "up"}, {0.9}},
                  .expect = {at(0.8, {climbs(), xIs(18)}), diesOf(DeathCause::crushed, 1)},
                  .deaths = 1});
        scenario("it passes one-way tops and joints, and stops on a top that is level with the foot",
                 {.objects = {ladder("low", {-12, -60, 24, 60}), ladder("high", {-12, -300, 24, 240}),
                              platform("deck", {}), platform("joint", {0, -60}), platform("shelf", {0, -90})},
                  .inputs = {{1, "up"}, {1.5, "down"}},
                  .expect = {at(1, {climbs("high"), yIs(-120)}), at(1.9, {climbs("low"), yIs(-12)}),
                             after(2.1, {standsOn("deck")})}});
        scenario("it crosses to one beside it", {.objects = {ground(), pole(), ladder("next", {12, -120, 90, 120})},
                                                 .inputs = {{0.5, "up right"}},
                                                 .expect = {atTheEnd({climbs("next"), xIs(60), yIs(-60)})}});
        scenario("it is not blown about",
                 {.objects = {ground(), pole(), {"gale", Rect{-99, -300, 198, 300}, Region{.wind = {90, 300}}}},
                  .inputs = {{0.5, "up"}},
                  .expect = {atTheEnd({xIs(0), yIs(-60)})}});
    }

    void theTop() { playScenario(); }
    void theTop_data() {
        beginScenarios();
        for (const double speed : {120, 5000})
            scenario(QString("ends a climb at %1 px/s").arg(speed),
                     {.objects = {ground(), pole(101)},
                      .hero = {.climbSpeed = speed},
                      .inputs = {{1.5, "up"}},
                      .expect = {peaksAt(-101), after(1, {standsOn("ladder"), stateIs(HeroState::idle), yIs(-101)})}});
        scenario("of a rising ladder ends it too", {.objects = {moving(pole(), steady({30, -200}))},
                                                    .spawn = {0, -60},
                                                    .inputs = {{1, "up"}},
                                                    .expect = {after(0.6, {rides("ladder")})}});
        scenario("is one-way", {.objects = {ground(), pole(70)},
                                .inputs = {{1, "jump"}, {0.1}, {0.1, "jump down"}, {0.6, "down"}},
                                .expect = {at(1, {standsOn("ladder"), yIs(-70)}), atTheEnd({standsOn("ground")})}});
        scenario("leads back down", {.objects = {ground(), pole()},
                                     .spawn = {0, -120},
                                     .inputs = {{1.5, "down"}},
                                     .expect = {at(0.5, {climbs(), yIs(-60)}), after(1.1, {standsOn("ground")})}});
        const std::vector<Object> stack = {ground(), ladder("wide", {-12, -60, 100, 60}),
                                           ladder("narrow", {-12, -300, 24, 240})};
        scenario("is missing where another ladder stands",
                 {.objects = stack, .spawn = {-15, -100}, .inputs = {{1}}, .expect = {atTheEnd({standsOn("ground")})}});
        scenario("is there beside that",
                 {.objects = stack, .spawn = {60, -100}, .inputs = {{1}}, .expect = {atTheEnd({standsOn("wide")})}});
        scenario("is there while the ladder above is absent",
                 {.objects = {ground(), pole(60), onlyWhen("key", true, stack.back())},
                  .inputs = {{1, "up"}},
                  .expect = {atTheEnd({standsOn("ladder"), yIs(-60)})}});
    }

    void lettingGo() { playScenario(); }
    void lettingGo_data() {
        beginScenarios();
        const Object hanging = ladder("ladder", {-13, -500, 26, 329});
        scenario("off a side",
                 {.objects = {ground(), hanging},
                  .spawn = {0, -200},
                  .inputs = {{0.3, "up right"}},
                  .expect = {at(0.1, {climbs()}), after(0.2, {isInTheAir(), stateIs(HeroState::falling)})}});
        scenario("off the bottom, when the head is",
                 {.objects = {ground(), hanging},
                  .spawn = {0, -200},
                  .inputs = {{0.7, "down"}},
                  .expect = {at(0.5, {climbs(), yIs(-140)}), after(0.6, {isInTheAir()})}});
        scenario("by a ground jump, after which it takes hold at the apex",
                 {.objects = {ground(), net()},
                  .inputs = {{0.5, "up"}, {0.3, "up jump"}, {0.1, "up down jump"}, {0.2}},
                  .expect = {happens(EventType::jumped, {0.5}), at(0.8, {isInTheAir()}),
                             atTheEnd({climbs(), yIs(-160, 1.5)})}});
        scenario(
            "by a dash, which holding on again restores",
            {.objects = {ground(), net()},
             .hero = {.dashDistance = 60, .dashTime = 0.1},
             .inputs = {{0.5, "up right"}, {0.1, "dash"}, {0.2, "up"}, {0.1, "dash"}},
             .expect = {at(0.6, {stateIs(HeroState::dashing), xIs(120)}), at(0.8, {climbs()}), atTheEnd({xIs(180)})}});
        scenario("when the ladder goes", {.objects = {ground(), onlyWhen("beat", true, pole())},
                                          .clocks = {{"beat", {4, 0.125}}},
                                          .inputs = {{1.5, "up"}},
                                          .expect = {at(0.4, {climbs()}), atTheEnd({standsOn("ground")})}});
        scenario("with its air jumps back",
                 {.objects = {net()},
                  .hero = {.coyoteTime = 0, .jumpBuffer = 0, .airJumps = 1},
                  .spawn = {0, -500},
                  .inputs = {{0.1, "jump"}, {0.1, "up"}, {0.1, "jump"}, {0.1}, {0.1, "jump"}, {0.1}, {0.1, "jump"}},
                  .expect = {happens(EventType::jumped, {0, 0.2, 0.4})}});
    }
};

LEDGE_SUITE(ClimbingTest)
#include "climbing_test.moc"
