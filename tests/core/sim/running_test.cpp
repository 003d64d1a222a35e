#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class RunningTest : public QObject {
    Q_OBJECT

private slots:
    void speed() { playScenario(); }
    void speed_data() {
        beginScenarios();
        scenario("is instant with no times",
                 {.objects = {ground()},
                  .hero = instantHero(),
                  .inputs = {{0.5, "right"}, {0.5}},
                  .expect = {during(0.01, 0.5, {paceIs(200), stateIs(HeroState::runningRight)}),
                             after(0.51, {xIs(100), stateIs(HeroState::idle)})}});
        for (const Easing easing : {Easing::linear, Easing::quadIn, Easing::circOut, Easing::sineInOut}) {
            const auto curve = [easing](double t) {
                return 320 * (ease(easing, t / 0.4) - ease(easing, (t - 0.6) / 0.3) - ease(easing, (t - 0.9) / 0.4));
            };
            scenario("gathers, brakes and turns round by " + QString::fromUtf8(easingNames()[static_cast<int>(easing)]),
                     {.objects = {ground()},
                      .hero = {.runSpeed = 320,
                               .accelTime = 0.4,
                               .accelEasing = easing,
                               .brakeTime = 0.3,
                               .brakeEasing = easing},
                      .inputs = {{0.6, "right"}, {0.9, "left"}},
                      .expect = {throughout({speedFollows(curve)})}});
        }
        scenario(
            "takes part of the time for part of the range",
            {.objects = {ground()},
             .hero = {.accelTime = 0.8, .brakeTime = 0.4},
             .inputs = {{0.4, "right"}, {0.5}},
             .expect = {after(0.45, {speedFollows([](double t) { return std::max(0.0, 100 - 500 * (t - 0.4)); })})}});
        scenario("changes more slowly with less air control",
                 {.hero = {.airControl = 0.25},
                  .inputs = {{0.6, "right"}, {0.6}},
                  .expect = {throughout({speedFollows([](double t) {
                      return 200 * (ease(Easing::linear, t / 0.4) - ease(Easing::linear, (t - 0.6) / 0.4));
                  })})}});
        scenario("is none with both directions held",
                 {.objects = {ground()}, .inputs = {{0.5, "left right"}}, .expect = {throughout({xIs(0)})}});
        scenario("of a fall has a cap",
                 {.hero = {.gravity = 1000, .maxFallSpeed = 250},
                  .inputs = {{1}},
                  .expect = {at(0.2, {yIs(20), stateIs(HeroState::falling)}), atTheEnd({yIs(31.25 + 187.5, 1e-3)})}});
    }

    void aDash() { playScenario(); }
    void aDash_data() {
        beginScenarios();
        const HeroSettings dasher = {.dashDistance = 120, .dashTime = 0.2};
        scenario("is off by default",
                 {.objects = {ground()}, .inputs = {{0.5, "dash"}}, .expect = {throughout({xIs(0)})}});
        scenario("goes right after spawning, and is level",
                 {.hero = dasher,
                  .inputs = {{0.4, "dash"}},
                  .expect = {during(0.01, 0.19, {stateIs(HeroState::dashing), yIs(0), paceIs(600)}),
                             at(0.2, {xIs(120)}), atTheEnd({stateIs(HeroState::falling)})},
                  .hasMirrorImage = false});
        scenario("goes the way last faced", {.objects = {ground()},
                                             .hero = dasher,
                                             .inputs = {{0.1, "left"}, {0.2}, {0.2, "dash"}},
                                             .expect = {after(0.31, {paceIs(-600)})}});
        scenario("stops at a wall", {.objects = {ground(), solid("wall", Rect{70, -80, 1, 80})},
                                     .hero = dasher,
                                     .inputs = {{0.1, "right"}, {0.4, "dash"}},
                                     .expect = {atTheEnd({xIs(60)})}});
        scenario("is had once in the air, and again after standing",
                 {.objects = {ground(300)},
                  .hero = dasher,
                  .inputs = {{0.1, "right"}, {0.2, "dash"}, {0.2}, {0.1, "dash"}, {0.6}, {0.2, "dash"}},
                  .expect = {during(0.5, 1.2, {paceIs(0)}), after(1.21, {paceIs(600)})}});
    }
};

LEDGE_SUITE(RunningTest)
#include "running_test.moc"
