#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// Level ground, a slope from x = 50, and a plateau.
Object hillOf(double run, double rise) {
    return solid("hill", Polygon{{-900, 0}, {50, 0}, {50 + run, -rise}, {900, -rise}, {900, 40}, {-900, 40}});
}

std::vector<Object> tilesAlong(Vec2 first, Vec2 stride) {
    constexpr int count = 60;
    std::vector<Object> tiles;
    tiles.reserve(count);
    for (int i = 0; i < count; ++i)
        tiles.push_back(solid("tile" + std::to_string(i), translated({first.x, first.y, 7.3, 7.3}, stride * i)));
    return tiles;
}

}  // namespace

class GroundTest : public QObject {
    Q_OBJECT

private slots:
    void slopes() { playScenario(); }
    void slopes_data() {
        beginScenarios();
        for (const double rise : {40, 200, 235}) {
            const Check restsOnItsCorner = holds("the uphill corner is on the slope", [rise](const Moment& moment) {
                return std::abs(moment.feet().y + std::clamp((moment.feet().x + 10 - 50) / 200, 0.0, 1.0) * rise) <
                       1e-4;
            });
            scenario(QString("a rise of %1 in 200 is run up and down at full speed").arg(rise),
                     {.objects = {hillOf(200, rise)},
                      .hero = instantHero(),
                      .inputs = {{1.6, "right"}, {1.6, "left"}},
                      .expect = {throughout({standsOn("hill"), restsOnItsCorner}),
                                 during(0.01, 1.6, {paceIs(200, 1e-3)}), after(1.61, {paceIs(-200, 1e-3)})}});
        }
        scenario("a hero at rest does not creep", {.objects = {hillOf(200, 200)},
                                                   .spawn = {140, -100},
                                                   .inputs = {{2}},
                                                   .expect = {throughout({standsOn("hill"), xIs(140), yIs(-100)})}});
        scenario("a steep one is a wall", {.objects = {hillOf(200, 260)},
                                           .inputs = {{1, "right"}},
                                           .expect = {after(0.4, {standsOn("hill"), xIs(40, 1e-3), yIs(0, 1e-3)})}});
        scenario("unless the hero may climb it", {.objects = {hillOf(200, 260)},
                                                  .hero = {.maxSlope = 60},
                                                  .inputs = {{1.6, "right"}},
                                                  .expect = {atTheEnd({yIs(-260)})}});
        scenario("a steep one is a slide",
                 {.objects = {hillOf(100, 300)},
                  .spawn = {110, -250},
                  .inputs = {{2}},
                  .expect = {during(0, 0.4, {isInTheAir()}), atTheEnd({standsOn("hill"), yIs(0)})}});
        scenario("two steep faces hold a wedged hero",
                 {.objects = {solid("gorge", Polygon{{-60, -180}, {0, 0}, {60, -180}, {60, 9}, {-60, 9}})},
                  .spawn = {-9, -150},
                  .inputs = {{1}, {0.5, "jump"}},
                  .expect = {during(0.8, 1, {standsOn("gorge"), xIs(0, 1e-3), yIs(-30, 1e-3)}), peaksAt(-130, 1)}});
        scenario("a hollow can be walked into",
                 {.objects = {solid(
                      "cave",
                      Polygon{{-50, 0}, {200, 0}, {200, -40}, {60, -40}, {60, -70}, {230, -70}, {230, 20}, {-50, 20}})},
                  .inputs = {{1.5, "right"}},
                  .expect = {throughout({standsOn("cave"), yIs(0)}), atTheEnd({xIs(190)})}});
    }

    void steps() { playScenario(); }
    void steps_data() {
        beginScenarios();
        const auto kerb = [](double height) { return solid("kerb", Rect{60, -height, 100, height}); };
        scenario("one of the greatest height is taken in stride, up and down",
                 {.objects = {ground(), kerb(4)},
                  .hero = instantHero(),
                  .inputs = {{1.2, "right"}},
                  .expect = {after(0.01, {isStanding(), paceIs(200, 0.01)}), at(0.5, {yIs(-4)}), atTheEnd({yIs(0)})}});
        scenario(
            "a higher one is a wall",
            {.objects = {ground(), kerb(4.25)}, .inputs = {{1, "right"}}, .expect = {atTheEnd({xIs(50), yIs(0)})}});
        scenario("the hero's setting decides", {.objects = {ground(), kerb(15)},
                                                .hero = {.stepHeight = 15},
                                                .inputs = {{1.2, "right"}},
                                                .expect = {throughout({isStanding()}), at(0.6, {yIs(-15)})}});
        scenario("a higher one is fallen from", {.objects = {ground(9), solid("kerb", Rect{-50, 0, 80, 9})},
                                                 .hero = instantHero(),
                                                 .inputs = {{0.6, "right"}},
                                                 .expect = {happens(EventType::landed, {0.3})}});
        scenario("a low ceiling bars it", {.objects = {ground(), kerb(3), solid("ceiling", Rect{-50, -44, 300, 10})},
                                           .inputs = {{1, "right"}},
                                           .expect = {atTheEnd({xIs(50), yIs(0)})}});
        scenario("a moving one-way top is one",
                 {.objects = {ground(), platform("deck", {150, -3}, steady({-30, 0}), {200, 2})},
                  .inputs = {{0.5, "right"}, {0.5}},
                  .expect = {throughout({isStanding()}), after(0.7, {standsOn("deck"), paceIs(-30)})}});
    }

    void jointsCannotBeFelt() { playScenario(); }
    void jointsCannotBeFelt_data() {
        beginScenarios();
        scenario("in a floor",
                 {.objects = tilesAlong({-20, 0}, {7.3, 0}),
                  .hero = {.stepHeight = 0},
                  .inputs = {{1.5, "right"}},
                  .expect = {after(0.15, {isStanding(), yIs(0), paceIs(200)}), never(EventType::landed)}});
        scenario("in a wall", {.objects = tilesAlong({10, -60}, {0, 7.3}),
                               .inputs = {{0.5, "right"}},
                               .expect = {throughout({isInTheAir(), xIs(0)}), atTheEnd({yIs(225, 1e-3)})}});
        std::vector<Object> tunnel = tilesAlong({-20, -39.3}, {7.3, 0});
        tunnel.push_back(ground());
        scenario("in a ceiling that the head touches",
                 {.objects = tunnel, .inputs = {{1.5, "right"}}, .expect = {after(0.15, {paceIs(200)})}});
    }

    void theBounds() { playScenario(); }
    void theBounds_data() {
        beginScenarios();
        scenario("have walls at the sides", {.objects = {solid("sill", Rect{4800, 0, 400, 20})},
                                             .spawn = {4900, 0},
                                             .inputs = {{1, "right"}},
                                             .expect = {atTheEnd({xIs(4990)})}});
        scenario(
            "are open at the top",
            {.objects = {ground(-4960)}, .spawn = {0, -4960}, .inputs = {{1, "jump"}}, .expect = {peaksAt(-5060)}});
    }
};

LEDGE_SUITE(GroundTest)
#include "ground_test.moc"
