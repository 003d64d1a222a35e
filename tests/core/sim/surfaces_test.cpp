#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

Object door(std::string id, const Rect& rect) { return {std::move(id), rect, Solid{.lock = "key"}}; }

Object brick(std::string id, Shape shape, Breaks breaks) {
    return {std::move(id), std::move(shape), Solid{.breaks = breaks}};
}

/// A jump from y = 0 meets it after 0.2 s.
Object overhead(std::string id, double left, Breaks breaks = Breaks::head) {
    return brick(std::move(id), Rect{left, -132, 30, 16}, breaks);
}

HeroSettings dasher() { return {.accelTime = 0, .brakeTime = 0, .dashDistance = 200, .dashTime = 0.2}; }

}  // namespace

class SurfacesTest : public QObject {
    Q_OBJECT

private slots:
    void aLock() { playScenario(); }
    void aLock_data() {
        beginScenarios();
        scenario("is a wall without a key", {.objects = {ground(), door("door", {50, -99, 9, 99}), pickupAt("coin", 9)},
                                             .inputs = {{1, "right"}},
                                             .expect = {never(EventType::unlocked), atTheEnd({xIs(40)})}});
        scenario("takes one key each",
                 {.objects = {ground(), pickupAt("keys", 9, "key", 2), door("a", {49, -99, 9, 99}),
                              door("b", {109, -99, 9, 99}), door("c", {209, -99, 9, 99})},
                  .hero = instantHero(),
                  .inputs = {{1.5, "right"}},
                  .expect = {happens(EventType::unlocked, {0.2, 0.5}),
                             atTheEnd({xIs(199), counterIs("key", 0), objectIsPresent("a", false)})}});
        scenario("opens under the feet",
                 {.objects = {ground(200), door("hatch", {-50, 0, 100, 9}), pickupAt("key", 19, "key")},
                  .hero = instantHero(),
                  .inputs = {{0.1, "right"}, {1}},
                  .expect = {happens(EventType::unlocked, {0.1}), atTheEnd({standsOn("ground")})}});
        scenario("opens when it comes to the hero",
                 {.objects = {ground(), pickupAt("key", -9, "key"),
                              with(block("door", {60, -99, 9, 99}, steady({-100, 0})), &Platform::lock, "key")},
                  .inputs = {{1}},
                  .expect = {happens(EventType::unlocked, {0.5})}});
        scenario("is back after a respawn, and so is its key",
                 {.objects = {ground(),
                              pickupAt("key", 19, "key"),
                              door("door", {49, -99, 9, 99}),
                              {"spikes", Rect{85, -9, 9, 9}, Hazard{}}},
                  .hero = instantHero(),
                  .inputs = {{0.5, "right"}, {0.6}},
                  .expect = {at(0.3, {objectIsPresent("door", false)}),
                             atTheEnd({objectIsPresent("door", true), objectIsPresent("key", true)})},
                  .deaths = 1});
    }

    void aRisingHead() { playScenario(); }
    void aRisingHead_data() {
        beginScenarios();
        scenario(
            "breaks the blocks that it hits, and is bumped",
            {.objects = {ground(), overhead("a", -30), overhead("b", 0), overhead("c", 30)},
             .inputs = {{0.8, "jump"}},
             .expect = {happens(EventType::broke, {0.2, 0.2}), peaksAt(-84), atTheEnd({objectIsPresent("c", true)})}});
        scenario("breaks none that it is nudged past", {.objects = {ground(), overhead("a", 7)},
                                                        .inputs = {{0.8, "jump"}},
                                                        .expect = {never(EventType::broke), peaksAt(-100)}});
        scenario("breaks none that needs a dash", {.objects = {ground(), overhead("a", -15, Breaks::dash)},
                                                   .inputs = {{0.8, "jump"}},
                                                   .expect = {never(EventType::broke)}});
        scenario("breaks one from a ladder",
                 {.objects = {ground(), overhead("a", -15), {"ladder", Rect{-9, -300, 18, 300}, Ladder{}}},
                  .inputs = {{1, "up"}},
                  .expect = {happens(EventType::broke, {0.7})}});
        scenario("breaks one from a lift, and is not crushed",
                 {.objects = {block("lift", {-50, 0, 100, 9}, steady({0, -120})), overhead("a", -15)},
                  .inputs = {{1}},
                  .expect = {happens(EventType::broke, {0.7}), throughout({rides("lift")})}});
        scenario("is needed: one that comes down crushes",
                 {.objects = {ground(), moving(overhead("a", -15), steady({0, 120}))},
                  .inputs = {{0.8}},
                  .expect = {never(EventType::broke), diesOf(DeathCause::crushed, 0.7)},
                  .deaths = 1});
    }

    void aDash() { playScenario(); }
    void aDash_data() {
        beginScenarios();
        const auto dashAt = [](const char* name, std::vector<Object> objects, const std::vector<Expectation>& expect) {
            objects.push_back(ground());
            scenario(name,
                     {.objects = objects, .hero = dasher(), .inputs = {{0.1, "right dash"}, {0.3}}, .expect = expect});
        };
        dashAt("breaks all in its way and goes on",
               {brick("low", Rect{60, -16, 16, 16}, Breaks::dash), brick("high", Rect{60, -32, 16, 16}, Breaks::dash),
                brick("clear", Rect{60, -48, 16, 16}, Breaks::dash),
                brick("arch", Polygon{{110, 0}, {110, -60}, {150, -60}, {150, 0}, {140, 0}, {130, -50}, {120, 0}},
                      Breaks::dash)},
               {happens(EventType::broke, {0.05, 0.05, 0.1}), atTheEnd({xIs(200), objectIsPresent("clear", true)})});
        dashAt("breaks none that needs a head", {brick("a", Rect{60, -60, 16, 60}, Breaks::head)},
               {never(EventType::broke), atTheEnd({xIs(50)})});
        dashAt("breaks none that it runs over", {brick("a", Rect{60, 0, 60, 16}, Breaks::dash)},
               {never(EventType::broke)});
        scenario("is needed", {.objects = {ground(), brick("a", Rect{60, -60, 16, 60}, Breaks::dash)},
                               .hero = dasher(),
                               .inputs = {{1, "right"}},
                               .expect = {never(EventType::broke), atTheEnd({xIs(50)})}});
    }

    void grip() { playScenario(); }
    void grip_data() {
        beginScenarios();
        const Object ice = with(ground(), &Solid::grip, 0.1);
        scenario("scales speeding up and braking", {.objects = {ice},
                                                    .inputs = {{1.5, "right"}, {1.5}},
                                                    .expect = {at(0.5, {paceIs(100)}), at(1.5, {paceIs(200)}),
                                                               at(2, {paceIs(100)}), after(2.6, {paceIs(0)})}});
        scenario("of a patch that lies flush in the floor counts under the middle of the feet",
                 {.objects = {ground(), with(solid("patch", Rect{60, 0, 300, 9}), &Solid::grip, 0.1)},
                  .inputs = {{0.5, "right"}, {0.5}},
                  .expect = {at(0.3, {standsOn("ground")}), atTheEnd({standsOn("patch"), paceIs(100)})}});
        scenario(
            "does not act in the air",
            {.objects = {ice}, .inputs = {{0.1, "jump"}, {0.2, "jump right"}}, .expect = {atTheEnd({paceIs(200)})}});
    }
};

LEDGE_SUITE(SurfacesTest)
#include "surfaces_test.moc"
