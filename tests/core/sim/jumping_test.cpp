#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

class JumpingTest : public QObject {
    Q_OBJECT

private slots:
    void height() { playScenario(); }
    void height_data() {
        beginScenarios();
        for (const double height : {12, 100, 340})
            scenario(QString("is %1 px if held").arg(height),
                     {.objects = {ground()},
                      .hero = {.gravity = 2300, .maxFallSpeed = 2000, .jumpHeight = height},
                      .inputs = {{1.5, "jump"}},
                      .expect = {peaksAt(-height), happens(EventType::jumped, {0}),
                                 happens(EventType::landed, {2 * std::sqrt(2 * height / 2300)})}});
        // After 0.1 s the hero is 51 px up and rising at 420 px/s.
        for (const double cut : {0.0, 0.5, 1.0})
            scenario(QString("keeps %1 of the speed on release").arg(cut), {.objects = {ground()},
                                                                            .hero = {.jumpCut = cut},
                                                                            .inputs = {{0.1, "jump"}, {0.7}},
                                                                            .expect = {peaksAt(-51 - 49 * cut * cut)}});
        scenario("keeps all of a lift's speed on release", {.objects = {platform("deck", {}, steady({0, -180}, 0.2))},
                                                            .hero = {.jumpCut = 0},
                                                            .inputs = {{0.1}, {0.1, "jump"}, {0.4}},
                                                            .expect = {peaksAt(-18 - 69 - 9)}});
        for (const Easing easing : {Easing::linear, Easing::quartIn, Easing::sineOut})
            scenario("is the same if eased by " + QString::fromUtf8(easingNames()[static_cast<int>(easing)]),
                     {.objects = {ground()},
                      .hero = {.gravity = 500, .jumpEasing = easing, .jumpTime = 0.3},
                      .inputs = {{1, "jump"}},
                      .expect = {peaksAt(-100), at(0.3, {yIs(-100, 1e-3)})}});
        // Half way, an eased rise has covered 75 px and slowed from 500 to 250 px/s.
        scenario("of an eased jump is left to gravity on release",
                 {.objects = {ground()},
                  .hero = {.jumpCut = 0.6, .jumpEasing = Easing::linear, .jumpTime = 0.4},
                  .inputs = {{0.2, "jump"}, {0.5}},
                  .expect = {peaksAt(-75 - 6.25)}});
        scenario("ends at a ceiling",
                 {.objects = {ground(), solid("ceiling", Rect{-50, -93, 100, 10})},
                  .inputs = {{0.6, "jump"}},
                  .expect = {at(0.2, {stateIs(HeroState::falling)}), happens(EventType::landed, {0.338})}});
    }

    void forgiveness() { playScenario(); }
    void forgiveness_data() {
        beginScenarios();
        const Object cliff = solid("cliff", Rect{-100, 0, 129, 20});  // the hero walks off it after 0.195 s
        const HeroSettings lenient = {.accelTime = 0, .coyoteTime = 0.2, .jumpBuffer = 0.2};
        scenario("a jump just after walking off counts", {.objects = {cliff},
                                                          .hero = lenient,
                                                          .inputs = {{0.3, "right"}, {0.3, "jump"}},
                                                          .expect = {happens(EventType::jumped, {0.3})}});
        scenario("a later one does not", {.objects = {cliff},
                                          .hero = lenient,
                                          .inputs = {{0.5, "right"}, {0.3, "jump"}},
                                          .expect = {never(EventType::jumped)}});
        scenario("nor a second one after a jump", {.objects = {ground()},
                                                   .hero = {.coyoteTime = 0.5, .jumpBuffer = 0},
                                                   .inputs = {{0.1, "jump"}, {0.1}, {0.2, "jump"}},
                                                   .expect = {happens(EventType::jumped, {0})}});
        // The fall to the ground takes 0.5 s.
        scenario("a press just before landing counts",
                 {.objects = {ground(225)},
                  .hero = lenient,
                  .inputs = {{0.4}, {0.6, "jump"}},
                  .expect = {happens(EventType::jumped, {0.5}), peaksAt(125, 0.5)}});
        scenario("an earlier one does not", {.objects = {ground(225)},
                                             .hero = lenient,
                                             .inputs = {{0.2}, {0.8, "jump"}},
                                             .expect = {never(EventType::jumped)}});
        // It rises 25 px, or up to 39 px if the cut comes a tick after the take-off.
        scenario("one already released is cut", {.objects = {ground(225)},
                                                 .hero = with(lenient, &HeroSettings::jumpBuffer, 0.3),
                                                 .inputs = {{0.3}, {0.1, "jump"}, {0.6}},
                                                 .expect = {peaksAt(225 - 32, 0.5, 7.5)}});
        scenario("a head slides past a corner", {.objects = {ground(), solid("eave", Rect{6.5, -70, 90, 10})},
                                                 .inputs = {{0.4, "jump"}},
                                                 .expect = {peaksAt(-100), atTheEnd({xIs(-3.5, 0.01)})}});
        scenario("but not past more than the nudge",
                 {.objects = {ground(), solid("eave", Rect{5.5, -70, 90, 10})},
                  .inputs = {{0.4, "jump"}},
                  .expect = {throughout({xIs(0)}), atTheEnd({standsOn("ground")})}});
    }

    void airAndWallJumps() { playScenario(); }
    void airAndWallJumps_data() {
        beginScenarios();
        const std::vector<Press> thrice = {{0.3, "jump"}, {0.1}, {0.4, "jump"}, {0.1}, {0.1, "jump"}};
        scenario("an air jump rises the full height, once",
                 {.objects = {ground()},
                  .hero = {.jumpCut = 1, .airJumps = 1},
                  .inputs = thrice,
                  .expect = {happens(EventType::jumped, {0, 0.4}), peaksAt(-196)}});
        scenario("landing restores it", {.objects = {ground(100)},
                                         .hero = {.airJumps = 1},
                                         .inputs = {{0.1}, {1, "jump"}, {0.1}, {0.1, "jump"}, {0.1}, {0.1, "jump"}},
                                         .expect = {happens(EventType::jumped, {0.1, 1.2, 1.4})}});
        const Object wall = solid("wall", Rect{10, -900, 20, 3000});
        const HeroSettings climber = {.airJumps = 1, .wallJump = true, .wallSlideSpeed = 70};
        const Check slides = holds("it slides at 70 px/s",
                                   [](const Moment& moment) { return std::abs(moment.pace().y - 70) < exactly; });
        scenario("pushing into a wall slides down it",
                 {.objects = {wall},
                  .hero = climber,
                  .inputs = {{0.6, "right"}, {0.3}},
                  .expect = {during(0.15, 0.6, {slides, stateIs(HeroState::wallSliding)}),
                             after(0.7, {stateIs(HeroState::falling)})}});
        scenario("but not by default", {.objects = {wall},
                                        .inputs = {{0.3, "right"}, {0.2, "right jump"}},
                                        .expect = {never(EventType::jumped), atTheEnd({yIs(225, 1e-3)})}});
        scenario("a wall jump goes up and away, and spares the air jump",
                 {.objects = {wall},
                  .hero = climber,
                  .inputs = {{0.3, "right"}, {0.4, "jump"}, {0.1}, {0.1, "jump"}},
                  .expect = {happens(EventType::jumped, {0.3, 0.8}),
                             at(0.6, {yIs(19.6 - 99, 2), holds("it has left the wall", [](const Moment& moment) {
                                          return moment.feet().x < -5;
                                      })})}});
        scenario("a ground jump comes before both", {.objects = {wall, ground()},
                                                     .hero = climber,
                                                     .inputs = {{0.2, "right"}, {0.3, "right jump"}},
                                                     .expect = {throughout({xIs(0)}), atTheEnd({yIs(-99, 1e-3)})}});
    }

    void aSpring() { playScenario(); }
    void aSpring_data() {
        beginScenarios();
        const Object pad = with(solid("pad", Rect{-40, 36, 80, 10}), &Solid::bounce, 225);  // reached after 0.2 s
        scenario(
            "throws to its height on each landing",
            {.objects = {pad},
             .inputs = {{1.5}},
             .expect = {peaksAt(36 - 225), happens(EventType::bounced, {0.204, 1.208}), never(EventType::jumped)}});
        scenario("is not cut by a release", {.objects = {pad},
                                             .hero = {.jumpCut = 0},
                                             .inputs = {{0.3, "jump"}, {0.7}},
                                             .expect = {peaksAt(36 - 225)}});
        scenario("does nothing from the side",
                 {.objects = {ground(), with(block("pad", {40, -30, 20, 30}), &Platform::bounce, 90)},
                  .inputs = {{0.6, "right"}},
                  .expect = {never(EventType::bounced), atTheEnd({xIs(30)})}});
        scenario("adds its own speed",
                 {.objects = {with(platform("pad", {}, steady({90, -120})), &Platform::bounce, 100)},
                  .inputs = {{0.6}},
                  .expect = {after(0.1, {paceIs(90)}), peaksAt(-144)}});
    }
};

LEDGE_SUITE(JumpingTest)
#include "jumping_test.moc"
