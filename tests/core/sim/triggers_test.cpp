#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class TriggersTest : public QObject {
    Q_OBJECT

private slots:
    void boarding() { playScenario(); }
    void boarding_data() {
        beginScenarios();
        const Path ferry = with(shuttle({200, 0}, 200, Start::onBoard), &Path::delay, 0.3);
        scenario("counts at tick 0",
                 {.objects = {platform("deck", {}, ferry)},
                  .inputs = {{2}},
                  .expect = {during(0, 0.3, {xIs(0)}), at(0.8, {xIs(100)}), after(1.3, {xIs(200)})}});
        scenario("counts on landing", {.objects = {platform("deck", {0, 144}, ferry)},
                                       .inputs = {{1.2}},
                                       .expect = {during(0, 0.7, {xIs(0)}), atTheEnd({xIs(100, 7)})}});
        scenario("does nothing during a trip, and sends it back after one",
                 {.objects = {platform("deck", {}, ferry)},
                  .inputs = {{0.4}, {0.8, "jump"}, {0.3}, {2.2, "jump"}},
                  .expect = {during(1.3, 2.4, {objectIsAt("deck", {200, 0})}), atTheEnd({objectIsAt("deck", {})})}});
        scenario("is not touching the side or the underside",
                 {.objects = {ground(), block("side", {30, -200, 20, 199}, ferry),
                              block("roof", {-40, -60, 65, 9}, Falling())},
                  .inputs = {{1, "right jump"}},
                  .expect = {throughout({objectIsAt("side", {40, -200}), objectIsAt("roof", {-7.5, -60})})}});
        scenario("holds a falling platform down only while it lasts",
                 {.objects = {platform("deck", {}, Falling{80, 40, 100}), ground(200)},
                  .inputs = {{1}, {1, "down jump"}},
                  .expect = {during(0.5, 1, {yIs(40)}), after(1.5, {objectIsAt("deck", {})})}});
    }

    void aSwitch() { playScenario(); }
    void aSwitch_data() {
        beginScenarios();
        const Object lever{"lever", Rect{30, -30, 10, 30}, Switch{{"door"}}};  // entered after 0.1 s
        Path rising = with(shuttle({0, -80}, 400, Start::onSwitch), &Path::delay, 0.8);
        scenario("opens a door, and nothing else",
                 {.objects = {ground(), lever, block("door", {100, -80, 10, 80}, rising),
                              block("other", {400, -80, 10, 80}, rising)},
                  .hero = instantHero(),
                  .inputs = {{3, "right"}},
                  .expect = {happens(EventType::switched, {0.1}), during(0.5, 0.9, {xIs(90)}),
                             atTheEnd({xIs(390), objectIsAt("door", {105, -160})})}});
        rising.returnAfter = 0.5;
        scenario("opens a timed door for a while",
                 {.objects = {ground(), lever, block("door", {100, -80, 10, 80}, rising)},
                  .hero = instantHero(),
                  .inputs = {{0.2, "right"}, {2}},
                  .expect = {during(1.2, 1.6, {objectIsAt("door", {105, -160})}),
                             after(1.9, {objectIsAt("door", {105, -80})})}});
        scenario(
            "is not stood in for by boarding",
            {.objects = {platform("door", {}, rising), lever}, .inputs = {{1.5}}, .expect = {throughout({yIs(0)})}});
    }

    void anElevator() { playScenario(); }
    void anElevator_data() {
        beginScenarios();
        const Elevator lift = elevatorThrough({{}, {0, -150}, {0, -300}}, 300);
        scenario(
            "comes when called, and takes the hero on",
            {.objects = {solid("landing", Rect{48, -150, 200, 9}), platform("lift", {}, lift)},
             .hero = instantHero(),
             .spawn = {90, -150},
             .inputs = {{0.6}, {0.4, "left"}, {1}},
             .expect = {during(0.5, 1, {objectIsAt("lift", {0, -150})}), atTheEnd({standsOn("lift"), yIs(-300)})}});
        scenario("does not hear a hero in the air", {.objects = {platform("lift", {}, lift)},
                                                     .spawn = {90, -320},
                                                     .inputs = {{0.7}},
                                                     .expect = {throughout({objectIsAt("lift", {})})}});
        scenario("hears a hero on another platform",
                 {.objects = {platform("deck", {100, -300}), platform("lift", {}, lift)},
                  .spawn = {90, -300},
                  .inputs = {{1.2}},
                  .expect = {after(1, {objectIsAt("lift", {0, -300})})}});
    }

    void aVanishedPlatform() { playScenario(); }
    void aVanishedPlatform_data() {
        beginScenarios();
        scenario("that is solid waits for the hero to be clear",
                 {.objects = {ground(30), block("deck", {-40, 0, 80, 20}, Vanishing{0.1, 0, 0.5})},
                  .hero = instantHero(),
                  .inputs = {{1.5}, {0.5, "right"}},
                  .expect = {during(0.2, 1.7, {objectIsPresent("deck", false)}),
                             after(1.85, {objectIsPresent("deck", true)})}});
        scenario("that is one-way comes back regardless",
                 {.objects = {ground(30), platform("deck", {}, Vanishing{0.1, 0, 0.5})},
                  .inputs = {{1}},
                  .expect = {after(0.65, {objectIsPresent("deck", true), standsOn("ground")})}});
    }
};

LEDGE_SUITE(TriggersTest)
#include "triggers_test.moc"
