#pragma once

#include "core/sim/expectations.h"
#include "support/scenes.h"

namespace ledge::test {

/// Buttons held for a time. Tenths of a second are a whole number of ticks at every rate tried.
struct Press {
    double seconds = 0;
    std::string_view buttons = {};
};

/// A scene of `sceneOf`, what the player does in it, and what must come of that.
struct Scenario {
    std::vector<Object> objects = {};
    HeroSettings hero = {};
    Vec2 spawn = {};
    std::map<std::string, CounterClock> clocks = {};
    std::vector<Press> inputs = {};
    std::vector<Expectation> expect = {};
    int deaths = 0;
    std::vector<int> tickRates = {30, 60, 240};
    bool hasMirrorImage = true;
};

/// The first line of a `_data` table.
void beginScenarios();

/// Adds rows to the table: the scenario at each of its tick rates, as written and in a mirror.
void scenario(const QString& name, const Scenario& scenario);

/// The body of a test whose table `scenario` filled. It also checks the invariants on every tick.
void playScenario();

}  // namespace ledge::test
