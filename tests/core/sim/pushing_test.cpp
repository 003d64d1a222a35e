#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class PushingTest : public QObject {
    Q_OBJECT

private slots:
    void aSolidPlatformPushes() { playScenario(); }
    void aSolidPlatformPushes_data() {
        beginScenarios();
        for (const double speed : {45, 9000})
            scenario(QString("along the ground at %1 px/s").arg(speed),
                     {.objects = {ground(), block("ram", {-14, -40, 2, 35}, steady({speed, 0}, 0.4))},
                      .inputs = {{0.6}},
                      .expect = {throughout({standsOn("ground"), isClearOf("ram")}),
                                 after(0.4, {xIs(0.4 * speed - 2, 1e-4)})}});
        scenario("a hero that runs against it",
                 {.objects = {ground(), block("ram", {40, -60, 30, 55}, steady({-80, 0}))},
                  .inputs = {{1, "right"}},
                  .expect = {throughout({isClearOf("ram")}), after(0.3, {paceIs(-80, 1e-3)})}});
        scenario(
            "up a slope",
            {.objects = {solid("hill", Polygon{{-200, 0}, {20, 0}, {420, -200}, {420, 30}, {-200, 30}}),
                         block("ram", {-40, -300, 30, 299}, steady({100, 0}))},
             .inputs = {{1.5}},
             .expect = {throughout({standsOn("hill"), isClearOf("ram")}), atTheEnd({xIs(150, 1e-3), yIs(-70, 1e-3)})}});
        scenario("down, faster than a fall",
                 {.objects = {block("press", {-50, -60, 100, 20}, steady({0, 2000}))},
                  .inputs = {{0.3}},
                  .expect = {throughout({isClearOf("press"), xIs(0)}), atTheEnd({yIs(592, 1e-3)})}});
        scenario("by turning",
                 {.objects = {ground(), with(block("paddle", {-140, -114, 220, 8}), &Platform::spin, 40)},
                  .spawn = {-10, 0},
                  .inputs = {{3}},
                  .expect = {throughout({isClearOf("paddle"), standsOn("ground")}), atTheEnd({xIs(-115, 25)})}});
        const Path swing = shuttle({300, -200}, 2500);
        scenario("and a cage carries without crushing",
                 {.objects = {block("deck", {-30, 0, 60, 8}, swing), block("roof", {-30, -40, 60, 8}, swing),
                              block("west", {-18, -32, 8, 32}, swing), block("east", {10, -32, 8, 32}, swing)},
                  .inputs = {{1}},
                  .expect = {throughout({rides("deck", {}, 1e-4)})}});
    }

    void withNowhereToGoItIsCrushed() { playScenario(); }
    void withNowhereToGoItIsCrushed_data() {
        beginScenarios();
        const auto crush = [](const char* name, const std::vector<Object>& objects, double seconds) {
            scenario(name, {.objects = objects,
                            .inputs = {{seconds + 0.2}},
                            .expect = {diesOf(DeathCause::crushed, seconds), throughout({isClearOf("press")})},
                            .deaths = 1});
        };
        crush("against a thin wall",
              {ground(), solid("wall", Rect{30, -90, 0.5, 90}), block("press", {-80, -70, 30, 69}, steady({150, 0}))},
              0.4);
        crush("against it at great speed",
              {ground(), solid("wall", Rect{30, -90, 0.5, 90}),
               block("press", {-2020, -70, 30, 69}, steady({20'000, 0}, 0.2))},
              0.1);
        crush("against the ground", {ground(), block("press", {-50, -82, 100, 20}, steady({0, 100}))}, 0.3);
        crush("against a ceiling",
              {solid("ceiling", Rect{-90, -100, 180, 8}), block("press", {-50, 0, 100, 20}, steady({0, -120}))}, 0.5);
        crush("between two platforms",
              {ground(), block("other", {50, -70, 30, 69}, steady({-100, 0})),
               block("press", {-80, -70, 30, 69}, steady({100, 0}))},
              0.4);
        for (const double speed : {47.3, 83.1, 175.7})
            scenario(
                QString("with no corner nudge, at %1 px/s").arg(speed),
                {.objects = {ground(), block("other", {10 + 0.4 * speed, -70, 30, 69}, steady({-speed, 3})),
                             block("press", {-80, -70, 30, 69}, steady({100, 0}))},
                 .hero = {.cornerNudge = 0},
                 .inputs = {{0.6, "right"}},
                 .expect = {diesOf(DeathCause::crushed, 0.4), throughout({isClearOf("press"), isClearOf("other")})},
                 .deaths = 1});
        scenario("against the side of the level", {.objects = {solid("sill", Rect{4800, 0, 200, 20}),
                                                               block("press", {4900, -70, 30, 69}, steady({100, 0}))},
                                                   .spawn = {4960, 0},
                                                   .inputs = {{0.7}},
                                                   .expect = {diesOf(DeathCause::crushed, 0.5)},
                                                   .deaths = 1});
    }

    void aNearMissIsNoCrush() { playScenario(); }
    void aNearMissIsNoCrush_data() {
        beginScenarios();
        scenario("a gap of just the hero's height",
                 {.objects = {ground(), block("press", {-50, -82, 100, 20}, shuttle({0, 30}, 200))},
                  .inputs = {{1}},
                  .expect = {throughout({xIs(0), yIs(0)})}});
        scenario("a corner within the nudge",
                 {.objects = {ground(), block("press", {7, -82, 100, 20}, steady({0, 100}, 0.6))},
                  .inputs = {{0.8}},
                  .expect = {throughout({isClearOf("press")}), atTheEnd({xIs(-3, 0.01)})}});
        scenario("but one beyond it is",
                 {.objects = {ground(), block("press", {5, -82, 100, 20}, steady({0, 100}, 0.6))},
                  .inputs = {{0.6}},
                  .expect = {diesOf(DeathCause::crushed, 0.3)},
                  .deaths = 1});
    }

    void nothingTunnels() { playScenario(); }
    void nothingTunnels_data() {
        beginScenarios();
        const HeroSettings bullet = with(instantHero(), &HeroSettings::runSpeed, 30'000);
        const Rect film{2345, -200, 0.05, 200};
        scenario("through a wall", {.objects = {ground(), solid("film", film)},
                                    .hero = bullet,
                                    .inputs = {{0.3, "right"}},
                                    .expect = {atTheEnd({xIs(2335)})}});
        scenario("through a hazard", {.objects = {ground(), {"film", film, Hazard{}}},
                                      .hero = bullet,
                                      .inputs = {{0.3, "right"}},
                                      .expect = {diesOf(DeathCause::hazard, 0.078)},
                                      .deaths = 1});
        scenario("through a goal", {.objects = {ground(), {"film", film, Goal{}}},
                                    .hero = bullet,
                                    .inputs = {{0.3, "right"}},
                                    .expect = {happens(EventType::finished, {0.078})}});
        scenario("through the hero",
                 {.objects = {ground(), with(platform("dart", {-3010, -20}, steady({30'000, 0}, 0.2), {1, 1}),
                                             &Platform::harmful, true)},
                  .inputs = {{0.3}},
                  .expect = {diesOf(DeathCause::hazard, 0.1)},
                  .deaths = 1});
    }
};

LEDGE_SUITE(PushingTest)
#include "pushing_test.moc"
