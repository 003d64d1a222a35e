#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class LeavingTest : public QObject {
    Q_OBJECT

private slots:
    void aJumpKeeps() { playScenario(); }
    void aJumpKeeps_data() {
        beginScenarios();
        const auto jumpFrom = [](const char* name, Vec2 velocity, Inherit inherit, Vec2 kept) {
            const double rise = (600 - kept.y) * (600 - kept.y) / 3600;
            scenario(name,
                     {.objects = {platform("deck", {}, steady(velocity))},
                      .hero = {.inherit = inherit},
                      .inputs = {{0.2}, {0.4, "jump"}},
                      .expect = {after(0.21, {isInTheAir(), paceIs(kept.x)}), peaksAt(velocity.y * 0.2 - rise, 0.2)}});
        };
        jumpFrom("the speed of a ferry, once", {170, 0}, Inherit::upward, {170, 0});
        jumpFrom("the speed of a rising lift", {-40, -90}, Inherit::upward, {-40, -90});
        jumpFrom("not that of a sinking one", {40, 150}, Inherit::upward, {40, 0});
        jumpFrom("that too, with all", {40, 150}, Inherit::all, {40, 150});
        jumpFrom("nothing, with none", {170, -90}, Inherit::none, {});
        scenario("the speed of a belt", {.objects = {with(platform("deck", {}), &Platform::belt, -80)},
                                         .inputs = {{0.1}, {0.5, "jump"}},
                                         .expect = {after(0.11, {paceIs(-80)})}});
        scenario("the speed of a turning top",
                 {.objects = {with(platform("deck", {}, {}, {900, 2}), &Platform::spin, -10)},
                  .hero = {.size = {1, 32}},
                  .spawn = {400, 0},
                  .inputs = {{0.1}, {0.6, "jump"}},
                  .expect = {peaksAt(-7 - 124.6, 0, 0.5)}});
    }

    void whatIsKeptLasts() { playScenario(); }
    void whatIsKeptLasts_data() {
        beginScenarios();
        const Object ferry = platform("deck", {}, steady({150, 0}));
        scenario(
            "until the hero is back on the same spot",
            {.objects = {ferry}, .inputs = {{0.1}, {1, "jump"}}, .expect = {after(0.85, {rides("deck", {}, 0.01)})}});
        scenario("under steering", {.objects = {ferry},
                                    .inputs = {{0.1}, {0.3, "left jump"}, {0.3, "jump"}},
                                    .expect = {during(0.25, 0.4, {paceIs(-50)}), after(0.55, {paceIs(150)})}});
        scenario("until it lands", {.objects = {ferry, oneWaySolid("shelf", Rect{-200, -60, 600, 4})},
                                    .inputs = {{0.1}, {1, "jump"}},
                                    .expect = {after(0.75, {standsOn("shelf"), paceIs(0)})}});
        scenario("until it meets a wall", {.objects = {ferry, solid("post", Rect{30, -45, 4, 25})},
                                           .inputs = {{0.1}, {0.4, "jump"}},
                                           .expect = {after(0.2, {xIs(20)})}});
    }

    void walkingOrDroppingOffKeeps() { playScenario(); }
    void walkingOrDroppingOffKeeps_data() {
        beginScenarios();
        const auto fallsAt = [](double start, double since) {
            return holds("it falls on from the platform's speed", [=](const Moment& moment) {
                return std::abs(moment.velocity().y - start - 1800 * (moment.seconds() - since)) <=
                       3600 * moment.tickLength();
            });
        };
        for (const double vertical : {-300, 240})
            scenario(QString("both speeds, at %1 px/s").arg(vertical),
                     {.objects = {platform("deck", {}, steady({60, vertical}), {60, 8})},
                      .hero = instantHero(),
                      .inputs = {{0.4, "right"}},
                      .expect = {after(0.3, {isInTheAir(), paceIs(260), fallsAt(vertical, 0.2)})}});
        scenario("both speeds through the top",
                 {.objects = {platform("deck", {}, steady({60, 240}))},
                  .inputs = {{0.2}, {0.2, "down jump"}},
                  .expect = {after(0.3, {isInTheAir(), paceIs(60), fallsAt(240, 0.2)})}});
        scenario("nothing, with none", {.objects = {platform("deck", {}, steady({60, -300}))},
                                        .hero = {.inherit = Inherit::none},
                                        .inputs = {{0.2}, {0.2, "down jump"}},
                                        .expect = {after(0.3, {paceIs(0), fallsAt(0, 0.2)})}});
    }

    void aTeleport() { playScenario(); }
    void aTeleport_data() {
        beginScenarios();
        scenario("leaves the rider behind",
                 {.objects = {platform("deck", {}, Looping{Direction::up, 100, Interval{-52, 900}})},
                  .inputs = {{0.9}},
                  .expect = {during(0, 0.5, {rides("deck")}), after(0.6, {isInTheAir(), yIs(0, 90), xIs(0)})}});
        scenario("home gives no speed",
                 {.objects = {block("deck", {-40, 0, 80, 16}, Vanishing{0.1, 300, 0.5})},
                  .inputs = {{0.9}},
                  .expect = {after(0.65, {isInTheAir(), xIs(0), objectIsAt("deck", {})}), peaksAt(140, 0.6, 12)}});
        scenario("sweeps nobody aside",
                 {.objects = {ground(),
                              block("bar", {180, -25, 40, 20}, Looping{Direction::right, 90, Interval{-400, 230}})},
                  .inputs = {{1}},
                  .expect = {throughout({standsOn("ground"), xIs(0)})}});
        scenario(
            "onto the hero is ignored until they are apart",
            {.objects = {ground(), block("bar", {470, -25, 40, 20}, Looping{Direction::right, 50, Interval{-5, 500}})},
             .inputs = {{1.2}, {1, "right"}},
             .expect = {during(0, 1.2, {xIs(0), yIs(0)}), after(1.2, {isClearOf("bar")}), after(1.8, {paceIs(50)})}});
        scenario(
            "of the hero into a platform is ignored",
            {.objects = {ground(),
                         {"spikes", Rect{70, -9, 9, 9}, Hazard{}},
                         block("press", {-20, -320, 40, 15}, Path{.nodes = {{{0, 0}}, {{0, 300}, 9}}, .speed = 900})},
             .hero = instantHero(),
             .inputs = {{0.4, "right"}, {1}},
             .expect = {after(0.9, {standsOn("ground"), xIs(0)})},
             .deaths = 1});
    }
};

LEDGE_SUITE(LeavingTest)
#include "leaving_test.moc"
