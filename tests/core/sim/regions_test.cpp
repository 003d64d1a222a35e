#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

constexpr Rect everywhere = {-4000, -4000, 8000, 8000};

template <typename T>
Object regionWith(std::string id, Shape shape, T HeroSettings::*setting, std::type_identity_t<T> value) {
    return {std::move(id), std::move(shape), Region{HeroOverrides().set(setting, value)}};
}

Object slowTo(double speed, std::string id, Shape shape) {
    return regionWith(std::move(id), std::move(shape), &HeroSettings::runSpeed, speed);
}

Object wind(std::string id, Vec2 velocity) { return {std::move(id), everywhere, Region{.wind = velocity}}; }

}  // namespace

class RegionsTest : public QObject {
    Q_OBJECT

private slots:
    void settings() { playScenario(); }
    void settings_data() {
        beginScenarios();
        const auto walk = [](const char* name, std::vector<Object> objects, const std::vector<Expectation>& expect) {
            objects.push_back(ground());
            scenario(name, {.objects = objects, .hero = instantHero(), .inputs = {{2, "right"}}, .expect = expect});
        };
        walk("hold while the centre is inside", {slowTo(50, "mud", Rect{99, -17, 50, 2})},
             {during(0.1, 0.4, {paceIs(200)}), during(0.6, 1.4, {paceIs(50)}), after(1.6, {paceIs(200)})});
        walk("not while only the feet are", {slowTo(50, "mud", Rect{-99, -15, 999, 99})}, {after(0.1, {paceIs(200)})});
        walk("within a polygon's outline", {slowTo(50, "mud", Polygon{{0, -116}, {200, 84}, {200, -116}})},
             {during(0.1, 0.4, {paceIs(200)}), after(0.6, {paceIs(50)})});
        walk("of the smaller region win", {slowTo(50, "a", everywhere), slowTo(80, "b", Rect{-99, -99, 999, 99})},
             {after(0.1, {paceIs(80)})});
        walk("then those of the lower id", {slowTo(50, "é", everywhere), slowTo(80, "z", everywhere)},
             {after(0.1, {paceIs(80)})});
        walk("follow a region that moves", {moving(slowTo(50, "mud", Rect{-10, -99, 20, 99}), steady({50, 0}))},
             {after(0.1, {paceIs(50)})});
        walk("come with a pickup",
             {pickupAt("boots", 99, "boots"), onlyWhen("boots", true, slowTo(300, "power", everywhere))},
             {during(0.1, 0.4, {paceIs(200)}), after(0.6, {paceIs(300)})});
        scenario("are taken one by one from regions that overlap",
                 {.objects = {ground(), regionWith("moon", everywhere, &HeroSettings::jumpHeight, 180),
                              slowTo(50, "mud", Rect{-99, -999, 999, 999})},
                  .hero = instantHero(),
                  .inputs = {{1, "right jump"}},
                  .expect = {peaksAt(-180), atTheEnd({xIs(50)})}});
        scenario("count the air jumps already used",
                 {.objects = {regionWith("low", Rect{-99, 150, 198, 4000}, &HeroSettings::airJumps, 2)},
                  .hero = {.jumpHeight = 1, .jumpBuffer = 0, .airJumps = 1},
                  .inputs = {{0.1, "jump"}, {0.1}, {0.1, "jump"}, {0.4}, {0.1, "jump"}, {0.1}, {0.1, "jump"}},
                  .expect = {happens(EventType::jumped, {0, 0.7})}});
        scenario("may end in the middle of an eased rise",
                 {.objects = {ground(),
                              regionWith("soft", Rect{-99, -40, 198, 40}, &HeroSettings::jumpEasing, Easing::linear)},
                  .inputs = {{1.5, "jump"}},
                  .expect = {at(0.2, {stateIs(HeroState::jumping)}), atTheEnd({standsOn("ground")})}});
        scenario("slow a fall at once",
                 {.objects = {regionWith("syrup", Rect{-99, 200, 198, 999}, &HeroSettings::maxFallSpeed, 70)},
                  .inputs = {{1}},
                  .expect = {after(0.6, {holds("it sinks at 70 px/s",
                                               [](const Moment& moment) { return moment.velocity().y == 70; })})}});
        scenario("do not act on props", {.objects = {ground(),
                                                     regionWith("moon", everywhere, &HeroSettings::gravity, 1),
                                                     {"crate", CentredBox{{200, -116}}, Prop{}}},
                                         .inputs = {{1}},
                                         .expect = {atTheEnd({objectIsAt("crate", {200, -16}, 1)})}});
    }

    void theWind() { playScenario(); }
    void theWind_data() {
        beginScenarios();
        scenario("acts only sideways on the ground",
                 {.objects = {ground(), wind("gale", {-70, -2000})},
                  .hero = instantHero(),
                  .inputs = {{1}, {1, "right"}},
                  .expect = {throughout({standsOn("ground")}), at(1, {xIs(-70), stateIs(HeroState::idle)}),
                             atTheEnd({xIs(60)})}});
        scenario("acts both ways in the air, and adds up", {.objects = {wind("a", {100, -50}), wind("b", {-30, -150})},
                                                            .inputs = {{0.5}},
                                                            .expect = {atTheEnd({xIs(35), yIs(125)})}});
        scenario("blows the hero up a slope",
                 {.objects = {ground(), solid("hill", Polygon{{10, 0}, {410, -200}, {410, 0}}), wind("gale", {100, 0})},
                  .inputs = {{1}},
                  .expect = {atTheEnd({standsOn("hill"), xIs(100), yIs(-50)})}});
        scenario("blows it through no wall",
                 {.objects = {ground(), solid("wall", Rect{500, -999, 1, 999}), wind("gale", {90'000, 0})},
                  .inputs = {{1, "jump"}},
                  .expect = {after(0.1, {xIs(490)})}});
    }

    void swimming() { playScenario(); }
    void swimming_data() {
        beginScenarios();
        const Object pool{"pool", Rect{-999, -230, 1998, 230}, Region{.swim = true}};
        scenario("makes every press a jump",
                 {.objects = {ground(), pool},
                  .hero = {.jumpHeight = 36, .jumpCut = 1},
                  .inputs = {{0.1, "jump"}, {0.1}, {0.1, "jump"}, {0.1}, {1, "jump"}},
                  .expect = {happens(EventType::jumped, {0, 0.2, 0.4}), peaksAt(-108),
                             during(0.1, 0.9, {stateIs(HeroState::swimming)}), atTheEnd({stateIs(HeroState::idle)})}});
        scenario("uses no air jump",
                 {.objects = {ground(), pool},
                  .hero = {.jumpHeight = 144, .jumpCut = 1, .airJumps = 1},
                  .inputs = {{0.1, "jump"}, {0.3}, {0.1, "jump"}, {0.3}, {0.1, "jump"}, {0.3}, {0.1, "jump"}},
                  .expect = {happens(EventType::jumped, {0, 0.4, 0.8}), at(0.7, {stateIs(HeroState::jumping)})}});
    }
};

LEDGE_SUITE(RegionsTest)
#include "regions_test.moc"
