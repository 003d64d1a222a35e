#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

/// A hero who walks from the origin enters it at 0.2 s.
Object portalTo(std::string target, bool press = false) {
    return {"in", Rect{49.5, -40, 39, 40}, Portal{std::move(target), press}};
}

Object pad() { return {"pad", Rect{980, -40, 40, 40}, Marker{}}; }

}  // namespace

class PortalsTest : public QObject {
    Q_OBJECT

private slots:
    void aPortal() { playScenario(); }
    void aPortal_data() {
        beginScenarios();
        const auto walkIn = [](const char* name, std::vector<Object> objects, const std::vector<Expectation>& expect) {
            objects.push_back(ground());
            scenario(name,
                     {.objects = objects, .hero = instantHero(), .inputs = {{0.2, "right"}, {0.5}}, .expect = expect});
        };
        const Expectation goes = happens(EventType::teleported, {0.2});
        walkIn("leads to the foot of a zone, past all that is between",
               {portalTo("pad"), pad(), {"fire", Rect{49.75, -999, 9, 999}, Hazard{}}},
               {goes, after(0.2, {standsOn("ground"), xIs(1000)}), happens(EventType::entered, {0.2})});
        walkIn("leads to the top of a surface as it then lies",
               {portalTo("ferry"), platform("ferry", {500, -300}, shuttle({200, 0}))},
               {goes, after(0.3, {rides("ferry")})});
        walkIn("leads onto a slope",
               {portalTo("pad"), pad(), solid("hill", Polygon{{900, 50}, {1100, -50}, {1100, 50}})},
               {goes, atTheEnd({standsOn("hill"), yIs(-5)})});
        walkIn("leads to the foot of a ladder", {portalTo("ladder"), {"ladder", Rect{990, -99, 20, 99}, Ladder{}}},
               {atTheEnd({xIs(1000), yIs(0)})});
        walkIn("does nothing while its target is absent", {portalTo("pad"), onlyWhen("key", true, pad())},
               {never(EventType::teleported)});
        walkIn("does nothing while there is no room", {portalTo("pad"), pad(), block("beam", {900, -40, 200, 9})},
               {never(EventType::teleported)});
        walkIn("does not enter again a zone that holds both ends",
               {portalTo("pad"), pad(), {"hall", Rect{-99, -99, 2000, 99}, Switch{{}, "on", SwitchMode::toggle}}},
               {goes, after(0.1, {counterIs("on", 1)})});
        scenario("leaves the hero at rest", {.objects = {ground(),
                                                         {"in", Rect{-99, -200, 999, 84}, Portal{"pad"}},
                                                         {"pad", Vec2{2000, -500}, Marker{}}},
                                             .hero = {.accelTime = 0, .airControl = 0},
                                             .spawn = {-5, 0},
                                             .inputs = {{0.1, "right"}, {0.9, "right jump"}},
                                             .expect = {after(0.4, {xIs(2000)}), peaksAt(-500)}});
        scenario("that is arrived in acts only when it is entered again",
                 {.objects = {ground(), portalTo("out"), {"out", Rect{981, -40, 38, 40}, Portal{"in"}}},
                  .hero = instantHero(),
                  .inputs = {{0.2, "right"}, {0.5}, {0.3, "right"}, {0.2, "left"}},
                  .expect = {happens(EventType::teleported, {0.2, 1.155})}});
        scenario("with press takes a fresh up inside it",
                 {.objects = {ground(), portalTo("out", true), {"out", Rect{980, -40, 40, 40}, Portal{"in", true}}},
                  .hero = instantHero(),
                  .inputs = {{0.3, "right up"}, {0.1}, {0.3, "up"}, {0.1}, {0.1, "up"}},
                  .expect = {happens(EventType::teleported, {0.4, 0.8}), atTheEnd({xIs(69)})}});
    }
};

LEDGE_SUITE(PortalsTest)
#include "portals_test.moc"
