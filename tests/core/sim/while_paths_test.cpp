#include "core/sim/scenario.h"
#include "support/suite.h"

using namespace ledge;
using namespace ledge::test;

namespace {

constexpr Vec2 home = {0, -500};

/// Px that a platform at 100 px/s goes in the two ticks, at 30 Hz, which a switch takes to reach it.
constexpr double lag = 7;

Path runningWhile(const char* counter, bool wanted, Path path) {
    path.start = Start::whileTrue;
    path.condition.requirements = {{counter, wanted}};
    return path;
}

Check gateHasGone(double px, double within = exactly) { return objectIsAt("gate", home + Vec2{px, 0}, within); }

/// The hero starts on a plate, and steps off it and on again after each of those times.
Scenario pressing(const Path& path, const std::vector<double>& seconds, std::vector<Expectation> expect) {
    Scenario scenario{.objects = {ground(),
                                  {"plate", Rect{-50, -4, 41, 4}, Switch{{}, "on", SwitchMode::hold}},
                                  platform("gate", home, runningWhile("on", true, path))},
                      .hero = instantHero(),
                      .inputs = {{seconds.front()}},
                      .expect = std::move(expect)};
    // A step off leaves the plate at once. A step back gets to it at its end.
    for (std::size_t i = 1; i < seconds.size(); ++i)
        if (i % 2 == 1)
            scenario.inputs.insert(scenario.inputs.end(), {{0.1, "right"}, {seconds[i] - 0.2}, {0.1, "left"}});
        else
            scenario.inputs.push_back({seconds[i]});
    return scenario;
}

}  // namespace

class WhilePathsTest : public QObject {
    Q_OBJECT

private slots:
    void aPingPongPath() { playScenario(); }
    void aPingPongPath_data() {
        beginScenarios();
        scenario("goes out while its condition holds, and otherwise back",
                 pressing(shuttle({100, 0}), {1.5, 1.5},
                          {at(0.5, {gateHasGone(50, lag)}), during(1.1, 1.5, {gateHasGone(100)}),
                           at(2, {gateHasGone(50, lag)}), during(2.6, 2.9, {gateHasGone(0)})}));
        scenario("turns where it is", pressing(shuttle({300, 0}), {0.8, 0.4, 0.5},
                                               {at(1.1, {gateHasGone(50, lag)}), at(1.7, {gateHasGone(90, 2 * lag)})}));

        Path waiting = pathThrough({{}, {50, 0}, {100, 0}});
        for (PathNode& node : waiting.nodes) node.wait = 1;
        scenario("has no delay and no waits", pressing(waiting, {1.2}, {after(1.1, {gateHasGone(100)})}));

        // Half of the time is a quarter of the way, in either direction.
        scenario("retraces its easing", pressing(with(shuttle({100, 0}), &Path::easing, Easing::quadIn), {1.5, 1},
                                                 {at(0.5, {gateHasGone(25, lag)}), at(2, {gateHasGone(25, lag)})}));
        scenario("takes half of its period each way",
                 pressing(with(shuttle({100, 0}, 7), &Path::period, 2), {1.2},
                          {at(0.5, {gateHasGone(50, lag)}), after(1.1, {gateHasGone(100)})}));
        scenario("starts at the end that its condition picks, and is there after a respawn",
                 {.objects = {ground(),
                              pickupAt("coin", 9),
                              {"spikes", Rect{150, -9, 9, 9}, Hazard{}},
                              platform("gate", home, runningWhile("coin", false, shuttle({200, 0})))},
                  .hero = instantHero(),
                  .inputs = {{0.8, "right"}, {0.6}},
                  .expect = {at(0, {gateHasGone(200)}), at(0.6, {gateHasGone(145, lag)}), atTheEnd({gateHasGone(200)})},
                  .deaths = 1});
        scenario("follows a clock, and carries its rider exactly",
                 {.objects = {platform("lift", {}, runningWhile("beat", true, shuttle({60, -80}, 200)))},
                  .clocks = {{"beat", {2, 0.5, 0.5}}},
                  .inputs = {{3}},
                  .expect = {throughout({rides("lift")}), at(0.9, {yIs(0)}), at(1.9, {yIs(-80)}), at(2.9, {yIs(0)})}});
    }

    void anyOtherPath() { playScenario(); }
    void anyOtherPath_data() {
        beginScenarios();
        scenario("pauses, and goes on round its cycle",
                 pressing(pathThrough({{}, {60, 0}}, 100, Repeat::cycle), {0.4, 0.5, 1},
                          {during(0.5, 0.8, {gateHasGone(40, lag)}), at(1.3, {gateHasGone(40, 2 * lag)}),
                           at(1.9, {gateHasGone(20, 2 * lag)})}));
        scenario("pauses, and stays at the end of its one trip",
                 pressing(pathThrough({{}, {60, 0}}, 100, Repeat::once), {0.4, 0.5, 0.6, 0.5},
                          {during(0.5, 0.8, {gateHasGone(40, lag)}), after(1.3, {gateHasGone(60)})}));
        scenario("starts again after a respawn",
                 {.objects = {ground(),
                              pickupAt("coin", 9),
                              {"spikes", Rect{150, -9, 9, 9}, Hazard{}},
                              platform("gate", home, runningWhile("coin", true, steady({100, 0})))},
                  .hero = instantHero(),
                  .inputs = {{0.8, "right"}, {0.6}},
                  .expect = {at(0.6, {gateHasGone(55, lag)}), atTheEnd({gateHasGone(0)})},
                  .deaths = 1});
    }

    void aPeriod() { playScenario(); }
    void aPeriod_data() {
        beginScenarios();
        const auto moves = [](const char* name, const Motion& motion, const std::vector<Expectation>& expect) {
            scenario(name, {.objects = {ground(), platform("gate", home, motion)}, .inputs = {{5}}, .expect = expect});
        };
        Path path = with(pathThrough({{}, {300, 0}, {400, 0}}), &Path::period, 4);
        path.nodes[1].speed = 50;
        moves("scales every leg alike", path,
              {at(1.2, {gateHasGone(300)}), at(2, {gateHasGone(400)}), at(4, {gateHasGone(0)})});

        path = with(shuttle({100, 0}), &Path::period, 4);
        path.nodes[0] = {.at = {}, .wait = 0.5, .time = 9};
        path.nodes[1].wait = 1.5;
        moves("scales leg times and keeps waits", path,
              {during(1, 2.5, {gateHasGone(100)}), at(3, {gateHasGone(50)}), during(3.5, 4, {gateHasGone(0)})});
        moves("is a lap of a cycle", with(pathThrough({{}, {90, 0}}, 5, Repeat::cycle), &Path::period, 3),
              {at(1.5, {gateHasGone(90)}), at(3, {gateHasGone(0)}), at(3.5, {gateHasGone(30)})});
        moves("is the one trip of a path that stays", with(steady({1, 0}, 80), &Path::period, 2),
              {at(1, {gateHasGone(40)}), after(2, {gateHasGone(80)})});
        moves("is a lap of a looping motion", Looping{Direction::right, 60, Interval{-100, 300}, 0, 2},
              {at(1, {gateHasGone(200)}), at(2, {gateHasGone(0)}), at(4.5, {gateHasGone(100)})});
    }
};

LEDGE_SUITE(WhilePathsTest)
#include "while_paths_test.moc"
