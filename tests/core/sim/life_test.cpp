#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class LifeTest : public QObject {
    Q_OBJECT

private slots:
    void death() { playScenario(); }
    void death_data() {
        beginScenarios();
        const Object spikes{"spikes", Polygon{{90, 0}, {90, -20}, {130, 0}}, Hazard{}};  // reached after 0.4 s
        scenario("lasts half a second, and the hero is back at the spawn",
                 {.objects = {ground(), spikes},
                  .hero = instantHero(),
                  .inputs = {{0.5, "right"}, {1}},
                  .expect = {diesOf(DeathCause::hazard, 0.4), during(0.45, 0.85, {stateIs(HeroState::dead)}),
                             happens(EventType::respawned, {0.9}), after(1, {standsOn("ground"), xIs(0)})},
                  .deaths = 1});
        scenario("leads back to the last checkpoint",
                 {.objects = {ground(),
                              spikes,
                              {"first", Rect{20, -40, 4, 40}, Checkpoint{}},
                              {"second", Rect{50, -40, 12, 40}, Checkpoint{}}},
                  .hero = instantHero(),
                  .inputs = {{0.5, "right"}, {1}},
                  .expect = {happens(EventType::checkpoint, {0.05, 0.2}), after(1, {xIs(56), yIs(0)})},
                  .deaths = 1});
        scenario("comes when the head is below the bounds",
                 {.spawn = {0, 5032 - 144}, .inputs = {{0.6}}, .expect = {diesOf(DeathCause::fell, 0.4)}, .deaths = 1});
        scenario("comes of flush contact with a harmful platform",
                 {.objects = {ground(), with(platform("saw", {-108, -48}, steady({100, 0})), &Platform::harmful, true)},
                  .inputs = {{0.7}},
                  .expect = {diesOf(DeathCause::hazard, 0.5)},
                  .deaths = 1});
        scenario(
            "resets what was triggered and once paths, but not the clock",
            {.objects = {ground(), spikes, platform("crumbling", {}, Vanishing{0.1, 0, 60}),
                         platform("once", {0, -300}, steady({10, 0})), platform("timed", {0, -400}, shuttle({900, 0}))},
             .hero = instantHero(),
             .inputs = {{0.5, "right"}, {0.5}},
             .expect = {at(0.8, {objectIsPresent("crumbling", false)}),
                        atTheEnd({objectIsPresent("crumbling", true), objectIsAt("once", {1, -300}, 0.7),
                                  objectIsAt("timed", {100, -400})})},
             .deaths = 1});
    }

    void zones() { playScenario(); }
    void zones_data() {
        beginScenarios();
        scenario("do nothing along their edges",
                 {.objects = {ground(),
                              {"under", Rect{-50, 0, 100, 9}, Hazard{}},
                              {"over", Rect{-50, -41, 100, 9}, Goal{}},
                              {"beside", Rect{10, -30, 9, 30}, Marker{}},
                              {"behind", Rect{-19, -30, 9, 30}, Checkpoint{}}},
                  .inputs = {{0.3}},
                  .expect = {throughout(
                      {holds("nothing happens", [](const Moment& moment) { return moment.state.events.empty(); })})}});
        scenario("a marker reports each entry, and a point none",
                 {.objects = {ground(), {"coin", Rect{50, -20, 10, 10}, Marker{}}, {"sign", Vec2{30, -10}, Marker{}}},
                  .hero = instantHero(),
                  .inputs = {{0.6, "right"}, {0.6, "left"}},
                  .expect = {happens(EventType::entered, {0.2, 0.85}), atTheEnd({xIs(0)})}});
        scenario(
            "the goal finishes the level, once",
            {.objects = {ground(), {"exit", Rect{70, -60, 300, 60}, Goal{}}},
             .hero = instantHero(),
             .inputs = {{1, "right"}},
             .expect = {
                 happens(EventType::finished, {0.3}),
                 after(0.4, {holds("it is finished", [](const Moment& moment) { return moment.state.finished; })})}});
    }

    void anAttachedZone() { playScenario(); }
    void anAttachedZone_data() {
        beginScenarios();
        scenario("moves with its platform", {.objects = {ground(),
                                                         platform("cart", {200, -300}, steady({-300, 0})),
                                                         {"blade", Rect{160, -20, 5, 5}, Hazard{}, {.parent = "cart"}}},
                                             .inputs = {{0.7}},
                                             .expect = {diesOf(DeathCause::hazard, 0.5)},
                                             .deaths = 1});
        // Its leading corner meets the hero's side after 86.2 degrees.
        scenario("turns with it", {.objects = {ground(),
                                               with(platform("hub", {0, -178}), &Platform::spin, 90),
                                               {"tip", Rect{150, -171, 1, 1}, Marker{}, {.parent = "hub"}}},
                                   .inputs = {{1.5}},
                                   .expect = {happens(EventType::entered, {86.2 / 90})}});
        scenario("is gone while it is", {.objects = {ground(90),
                                                     platform("deck", {}, Vanishing{0.1, 0, 1}),
                                                     {"thorns", Rect{-40, 60, 80, 5}, Hazard{}, {.parent = "deck"}}},
                                         .inputs = {{1.3}},
                                         .expect = {at(1, {standsOn("ground")}), diesOf(DeathCause::hazard, 1.1)},
                                         .deaths = 1});
        scenario("keeps its distance from a rider",
                 {.objects = {platform("deck", {}, shuttle({-200, 90}, 4000)),
                              {"thorns", Rect{10.5, -9, 9, 9}, Hazard{}, {.parent = "deck"}}},
                  .inputs = {{1}},
                  .expect = {throughout({rides("deck")})}});
    }
};

LEDGE_SUITE(LifeTest)
#include "life_test.moc"
