#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

// The hero walks at 200 px/s, and is 20 px wide.

/// Met when the feet are at `x`, and left `width` + 20 px further on.
Object switchAt(const char* id, double x, SwitchMode mode, double width = 10, double seconds = 0.5) {
    return {id, Rect{x + 10, -9, width, 9}, Switch{{}, "on", mode, seconds}};
}

Object flagAt(double x) { return {"flag", Rect{x + 10, -40, 2, 40}, Checkpoint{}}; }
Object spikesAt(double x) { return {"spikes", Rect{x + 10, -9, 9, 9}, Hazard{}}; }

Check followsOnTheNextTick(const std::string& id, const std::string& counter) {
    return holds("it is there if the counter was above 0 a tick ago", [=](const Moment& moment) {
        const Moment earlier{moment.world, moment.before, moment.before};
        return objectIsPresent(id, !counterIs(counter, 0)(earlier).isEmpty())(moment).isEmpty();
    });
}

}  // namespace

class CountersTest : public QObject {
    Q_OBJECT

private slots:
    void aPickup() { playScenario(); }
    void aPickup_data() {
        beginScenarios();
        scenario(
            "adds its amount once, and is gone with its children",
            {.objects = {ground(), pickupAt("gem", 41, "coin", 5), pickupAt("coin", 81), childOf("gem", spikesAt(150))},
             .hero = instantHero(),
             .inputs = {{1, "right"}, {1, "left"}},
             .expect = {happens(EventType::collected, {0.2, 0.4}), at(0.3, {counterIs("coin", 5)}),
                        after(0.5, {counterIs("coin", 6), objectIsPresent("gem", false)})}});
        scenario("can add up past 32 bits",
                 {.objects = {ground(), pickupAt("a", -9, "coin", 1e9), pickupAt("b", -9, "coin", 1e9),
                              pickupAt("c", -9, "coin", 1e9)},
                  .inputs = {{0.1}},
                  .expect = {atTheEnd({counterIs("coin", 3'000'000'000)})}});
    }

    void aSwitch() { playScenario(); }
    void aSwitch_data() {
        beginScenarios();
        const auto walk = [](const char* name, std::vector<Object> objects, const std::vector<Expectation>& expect) {
            objects.push_back(ground());
            scenario(name, {.objects = objects, .hero = instantHero(), .inputs = {{2, "right"}}, .expect = expect});
        };
        const Check isOn = counterIs("on", 1);
        const Check isOff = counterIs("on", 0);
        walk("sets its counter to 1 for good",
             {switchAt("a", 30, SwitchMode::once), switchAt("b", 130, SwitchMode::once)},
             {during(0, 0.1, {isOff}), after(0.2, {isOn})});
        walk("toggles it", {switchAt("a", 30, SwitchMode::toggle), switchAt("b", 130, SwitchMode::toggle)},
             {during(0.2, 0.6, {isOn}), after(0.7, {isOff})});
        walk("times it from the last entering, even while the hero stays",
             {switchAt("a", 30, SwitchMode::timer), switchAt("b", 110, SwitchMode::timer, 900)},
             {during(0.2, 1, {isOn}), after(1.1, {isOff})});
        walk("holds it while the hero is in any of its switches",
             {switchAt("a", 30, SwitchMode::hold, 60), switchAt("b", 90, SwitchMode::hold, 60)},
             {during(0.2, 0.8, {isOn}), after(0.9, {isOff})});
        walk("that is held does not cut a timer short",
             {switchAt("a", 30, SwitchMode::timer, 10, 1), switchAt("b", 70, SwitchMode::hold)},
             {during(0.2, 1.1, {isOn}), after(1.2, {isOff})});
    }

    void aCondition() { playScenario(); }
    void aCondition_data() {
        beginScenarios();
        const Object lamp = platform("lamp", {0, -900});
        scenario(
            "follows a counter on the next tick",
            {.objects = {ground(), switchAt("a", 30, SwitchMode::timer), onlyWhen("on", true, lamp)},
             .inputs = {{1, "right"}},
             .expect = {throughout({followsOnTheNextTick("lamp", "on")}), at(0.5, {objectIsPresent("lamp", true)})}});
        scenario("follows a clock from tick 0, which a respawn does not set back",
                 {.objects = {ground(), spikesAt(10), onlyWhen("beat", true, lamp)},
                  .clocks = {{"beat", {1, 0.3, 0.1}}},
                  .inputs = {{0.2, "right"}, {2}},
                  .expect = {throughout({followsOnTheNextTick("lamp", "beat")}), during(0, 0.1, {counterIs("beat", 1)}),
                             during(0.2, 0.8, {counterIs("beat", 0)}), during(0.9, 1.1, {counterIs("beat", 1)}),
                             at(1.2, {counterIs("beat", 0)})},
                  .deaths = 1});
        scenario("needs all of its entries",
                 {.objects = {ground(), pickupAt("a", 30), pickupAt("b", 90), pickupAt("c", 130),
                              pickupAt("key", 190, "key"), onlyWhen("coin", 2, onlyWhen("key", false, lamp))},
                  .hero = instantHero(),
                  .inputs = {{1.5, "right"}},
                  .expect = {during(0, 0.4, {objectIsPresent("lamp", false)}),
                             during(0.5, 0.9, {objectIsPresent("lamp", true)}),
                             after(1, {objectIsPresent("lamp", false)})}});

        const Object wall = solid("wall", Rect{20, -60, 100, 59});
        scenario("keeps a surface and its children away until the hero is clear",
                 {.objects = {ground(), pickupAt("coin", 30), onlyWhen("coin", true, wall), childOf("wall", lamp)},
                  .hero = instantHero(),
                  .inputs = {{0.8, "right"}, {0.5, "left"}},
                  .expect = {during(0, 0.6, {objectIsPresent("wall", false), objectIsPresent("lamp", false)}),
                             after(0.7, {objectIsPresent("wall", true)}), atTheEnd({xIs(130)})}});
        scenario("keeps away a child that would appear in the hero, but not its parent",
                 {.objects = {ground(), pickupAt("coin", 30), onlyWhen("coin", true, lamp), childOf("lamp", wall)},
                  .hero = instantHero(),
                  .inputs = {{0.5, "right"}},
                  .expect = {after(0.3, {objectIsPresent("wall", false), objectIsPresent("lamp", true)})}});
        scenario("does not keep a one-way surface away",
                 {.objects = {ground(), pickupAt("coin", 30),
                              onlyWhen("coin", true, oneWaySolid("shelf", Rect{20, -20, 100, 9}))},
                  .hero = instantHero(),
                  .inputs = {{0.5, "right"}},
                  .expect = {after(0.2, {objectIsPresent("shelf", true), yIs(0)})}});
        scenario("makes a zone that appears round the hero act",
                 {.objects = {ground(), onlyWhen("beat", false, {"fog", Rect{-50, -50, 100, 50}, Marker{}})},
                  .clocks = {{"beat", {0.8}}},
                  .inputs = {{1.5}},
                  .expect = {happens(EventType::entered, {0.4, 1.2})}});

        const Object crate{"crate", CentredBox{{600, -216}}, Prop{}};
        const Object shelf = solid("shelf", Rect{500, -200, 200, 9});
        for (const double drop : {0, 30})
            scenario(drop > 0 ? "drops a prop that has come to rest" : "drops a prop that started at rest",
                     {.objects = {ground(),
                                  onlyWhen("beat", true, shelf),
                                  {"crate", CentredBox{{600, -216 - drop}}, Prop{}}},
                      .clocks = {{"beat", {4}}},
                      .inputs = {{3.5}},
                      .expect = {at(2, {objectIsAt("crate", {600, -216}, 1)}),
                                 atTheEnd({objectIsAt("crate", {600, -16}, 1)})}});
        scenario(
            "lifts a prop out of a surface that appears in it",
            {.objects = {ground(), shelf, crate, onlyWhen("beat", false, solid("step", Rect{500, -205, 200, 5}))},
             .clocks = {{"beat", {3}}},
             .inputs = {{2.9}},
             .expect = {at(1.4, {objectIsAt("crate", {600, -216})}), atTheEnd({objectIsAt("crate", {600, -221}, 1)})}});
    }

    void aRespawn() { playScenario(); }
    void aRespawn_data() {
        beginScenarios();
        scenario("goes back to the start, where all can be taken again",
                 {.objects = {ground(), pickupAt("coin", 30), spikesAt(70)},
                  .hero = instantHero(),
                  .inputs = {{0.4, "right"}, {0.6}, {0.2, "right"}},
                  .expect = {during(0.9, 1, {counterIs("coin", 0), objectIsPresent("coin", true)}),
                             atTheEnd({counterIs("coin", 1)})},
                  .deaths = 1});
        scenario("keeps what came before the checkpoint, and not what came after",
                 {.objects = {ground(), pickupAt("early", 10), flagAt(50), pickupAt("late", 90), spikesAt(130)},
                  .hero = instantHero(),
                  .inputs = {{0.7, "right"}, {0.6}},
                  .expect = {at(0.7, {counterIs("coin", 2)}),
                             atTheEnd({xIs(61), counterIs("coin", 1), objectIsPresent("early", false),
                                       objectIsPresent("late", true)})},
                  .deaths = 1});
        scenario("goes back to the last entering of a checkpoint, of which only the first is an event",
                 {.objects = {ground(), flagAt(10), pickupAt("coin", 50), spikesAt(-80)},
                  .hero = instantHero(),
                  .inputs = {{0.3, "right"}, {0.6, "left"}, {0.6}},
                  .expect = {happens(EventType::checkpoint, {0.05}), after(0.3, {counterIs("coin", 1)})},
                  .deaths = 1});
        scenario("is at the checkpoint even if that is gone, on ground that its saved counters bring",
                 {.objects = {ground(200), onlyWhen("key", false, solid("start", Rect{-20, 0, 200, 9})),
                              pickupAt("coin", 10), onlyWhen("coin", true, solid("bridge", Rect{-20, 0, 200, 9})),
                              onlyWhen("beat", true, flagAt(50)), spikesAt(110), pickupAt("key", 30, "key")},
                  .hero = instantHero(),
                  .clocks = {{"beat", {100, 0.005}}},
                  .inputs = {{0.6, "right"}, {0.6}},
                  .expect = {after(1.1, {xIs(61), standsOn("bridge"), objectIsPresent("flag", false)})},
                  .deaths = 1});
        for (const SwitchMode mode : {SwitchMode::once, SwitchMode::toggle, SwitchMode::timer, SwitchMode::hold}) {
            const bool lasts = mode == SwitchMode::once || mode == SwitchMode::toggle;
            scenario(QString("%1 the counter of mode %2").arg(lasts ? "keeps" : "clears").arg(static_cast<int>(mode)),
                     {.objects = {ground(), switchAt("a", 10, mode, 10, 9), flagAt(30), spikesAt(90)},
                      .hero = instantHero(),
                      .inputs = {{0.5, "right"}, {0.7}},
                      .expect = {after(1.1, {counterIs("on", lasts ? 1 : 0)})},
                      .deaths = 1});
        }
    }
};

LEDGE_SUITE(CountersTest)
#include "counters_test.moc"
