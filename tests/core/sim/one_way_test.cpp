#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class OneWayTest : public QObject {
    Q_OBJECT

private slots:
    void stopsOnlyFeetFromAbove() { playScenario(); }
    void stopsOnlyFeetFromAbove_data() {
        beginScenarios();
        scenario(
            "a jump goes up through it and lands",
            {.objects = {ground(), oneWaySolid("shelf", Rect{-40, -75, 80, 30})},
             .inputs = {{1, "jump"}},
             .expect = {peaksAt(-100), happens(EventType::landed, {0.5}), atTheEnd({standsOn("shelf"), yIs(-75)})}});
        scenario("a jump that falls short does not",
                 {.objects = {ground(), oneWaySolid("shelf", Rect{-40, -101, 80, 30})},
                  .inputs = {{1, "jump"}},
                  .expect = {peaksAt(-100), atTheEnd({standsOn("ground")})}});
        scenario("its sides are open", {.objects = {ground(), platform("deck", {90, -18})},
                                        .inputs = {{1, "right"}},
                                        .expect = {after(0.2, {standsOn("ground"), paceIs(200)})}});
        scenario("one that sinks passes through the hero",
                 {.objects = {ground(), platform("deck", {0, -90}, steady({0, 200}))},
                  .inputs = {{1}},
                  .expect = {throughout({yIs(0)})}});
        scenario("the fastest fall is caught by the thinnest",
                 {.objects = {oneWaySolid("wire", Rect{-40, 3000, 80, 0.01})},
                  .hero = {.gravity = 60'000, .maxFallSpeed = 50'000},
                  .inputs = {{0.5}},
                  .expect = {atTheEnd({standsOn("wire"), yIs(3000)})}});
        scenario("a fast lift catches a falling hero",
                 {.objects = {platform("deck", {0, 1500}, steady({0, -6000}, 0.5))},
                  .inputs = {{0.5}},
                  .expect = {after(0.3, {rides("deck")})}});
        scenario("a lift catches up with a rising hero",
                 {.objects = {ground(), platform("deck", {0, 150}, steady({0, -1400}, 1))},
                  .inputs = {{0.6, "jump"}},
                  .expect = {after(0.25, {rides("deck")})}});
        scenario("a slope lets the hero up through it",
                 {.objects = {ground(), oneWaySolid("slope", Polygon{{-100, -40}, {100, -80}, {100, -40}})},
                  .inputs = {{1, "jump"}},
                  .expect = {peaksAt(-100), atTheEnd({standsOn("slope"), yIs(-62)})}});
    }

    void downWithJump() { playScenario(); }
    void downWithJump_data() {
        beginScenarios();
        scenario("drops through all that is level with the feet, and no lower",
                 {.objects = {oneWaySolid("shelf", Rect{-60, 0, 62, 4}), platform("deck", {50, 0}),
                              oneWaySolid("below", Rect{-60, 6, 120, 4})},
                  .inputs = {{0.6, "down jump"}},
                  .expect = {never(EventType::jumped), after(0.2, {standsOn("below")})}});
        scenario("drops through a lift that sinks fast", {.objects = {platform("deck", {}, steady({0, 500}))},
                                                          .inputs = {{0.1}, {0.5, "down jump"}},
                                                          .expect = {after(0.2, {isInTheAir()})}});
        scenario("leaves the top as it was for the way back",
                 {.objects = {platform("deck", {}), ground(50)},
                  .inputs = {{0.1, "down jump"}, {0.4}, {0.8, "jump"}},
                  .expect = {at(0.5, {standsOn("ground")}), atTheEnd({standsOn("deck")})}});
        scenario("is a jump on solid ground",
                 {.objects = {ground()}, .inputs = {{0.6, "down jump"}}, .expect = {peaksAt(-100)}});
        scenario(
            "needs both buttons",
            {.objects = {platform("deck", {})}, .inputs = {{0.5, "down"}}, .expect = {throughout({rides("deck")})}});
    }

    void neverCrushes() { playScenario(); }
    void neverCrushes_data() {
        beginScenarios();
        scenario("it leaves its rider at a ceiling", {.objects = {ground(), platform("deck", {}, steady({0, -200})),
                                                                  solid("ceiling", Rect{-200, -150, 400, 18})},
                                                      .inputs = {{1.2}},
                                                      .expect = {peaksAt(-100, 0, 1), atTheEnd({standsOn("ground")})}});
        scenario("but a press may crush against it",
                 {.objects = {platform("deck", {}), block("press", {-60, -102, 120, 20}, steady({0, 100}))},
                  .inputs = {{0.7}},
                  .expect = {diesOf(DeathCause::crushed, 0.5)},
                  .deaths = 1});
    }
};

LEDGE_SUITE(OneWayTest)
#include "one_way_test.moc"
