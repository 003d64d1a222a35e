#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

// From 81 px up, the hero falls for 0.3 s.

Object enemy(std::string id, const Rect& rect, Enemy settings = {}) { return {std::move(id), rect, settings}; }

Object slime(Enemy settings = {}) { return enemy("slime", {-15, -20, 30, 20}, settings); }

constexpr Vec2 overSlime = {0, -101};

}  // namespace

class EnemiesTest : public QObject {
    Q_OBJECT

private slots:
    void anEnemyKills() { playScenario(); }
    void anEnemyKills_data() {
        beginScenarios();
        const auto meet = [](const char* name, const Object& foe, Vec2 spawn, std::string_view buttons,
                             double seconds) {
            scenario(name, {.objects = {ground(), foe},
                            .hero = instantHero(),
                            .spawn = spawn,
                            .inputs = {{seconds + 0.1, buttons}},
                            .expect = {diesOf(DeathCause::enemy, seconds), never(EventType::stomped)},
                            .deaths = 1});
        };
        meet("from the side", slime(), {-65, 0}, "right", 0.2);
        meet("however low it is", enemy("slug", {50, -1, 20, 1}), {}, "right", 0.2);
        meet("from above the head", enemy("bat", {-10, -136, 20, 20}), {}, "jump", 0.2);
        meet("on its patrol", moving(slime(), shuttle({200, 0})), {55, 0}, "", 0.3);
        meet("a falling hero that it flies into", moving(enemy("bat", {40, -900, 20, 800}), steady({-300, 0})),
             {0, -500}, "", 0.1);
        meet("from below, if it cannot be stomped", slime({.stomp = false}), overSlime, "", 0.3);
    }

    void aStomp() { playScenario(); }
    void aStomp_data() {
        beginScenarios();
        scenario("throws the hero to the enemy's bounce, uncut",
                 {.objects = {ground(), slime({.bounce = 150})},
                  .hero = {.jumpCut = 0},
                  .spawn = overSlime,
                  .inputs = {{0.4, "jump"}, {1.5}},
                  .expect = {happens(EventType::stomped, {0.3}), peaksAt(-170, 0.4),
                             atTheEnd({objectIsPresent("slime", false), standsOn("ground")})}});
        scenario("keeps the hero off what is under a thin one",
                 {.objects = {ground(), enemy("slug", {-15, -2, 30, 1}), {"spikes", Rect{-15, -1, 30, 1}, Hazard{}}},
                  .spawn = {0, -227},
                  .inputs = {{0.9}},
                  .expect = {peaksAt(-62, 0.6), never(EventType::landed)},
                  .tickRates = {10, 60}});
        scenario("takes both of two that are side by side",
                 {.objects = {ground(), enemy("a", {-30, -20, 30, 20}), enemy("b", {0, -20, 30, 20}, {.bounce = 90})},
                  .spawn = overSlime,
                  .inputs = {{1}},
                  .expect = {happens(EventType::stomped, {0.3, 0.3}), peaksAt(-110, 0.4)}});
        scenario("counts when the enemy rises into the feet, and takes none of its speed",
                 {.objects = {ground(), moving(enemy("fish", {-15, 180, 30, 20}), steady({0, -900}))},
                  .inputs = {{1}},
                  .expect = {happens(EventType::stomped, {0.2}), peaksAt(-60)}});
        scenario("counts on an enemy that turns with its parent",
                 {.objects = {with(platform("deck", {}, {}, {400, 16}), &Platform::spin, -40),
                              childOf("deck", enemy("slime", {60, -20, 80, 20}))},
                  .spawn = {95, -110},
                  .inputs = {{0.4}},
                  .expect = {atTheEnd({objectIsPresent("slime", false)})}});
        scenario("gives back the air jump and the dash",
                 {.objects = {enemy("raft", {-999, 81, 1998, 20})},
                  .hero = {.jumpHeight = 0, .jumpBuffer = 0, .airJumps = 1, .dashDistance = 50, .dashTime = 0.1},
                  .inputs = {{0.1, "jump right"}, {0.1, "dash"}, {0.4}, {0.1, "jump"}, {0.1, "dash"}},
                  .expect = {happens(EventType::jumped, {0, 0.6}), atTheEnd({stateIs(HeroState::dashing)})}});
        scenario("is undone by a respawn",
                 {.objects = {slime(), {"spikes", Rect{-15, 1, 30, 9}, Hazard{}}},
                  .spawn = overSlime,
                  .inputs = {{1.6}},
                  .expect = {at(1, {objectIsPresent("slime", false)}), at(1.5, {objectIsPresent("slime", true)})},
                  .deaths = 1});
    }
};

LEDGE_SUITE(EnemiesTest)
#include "enemies_test.moc"
