#pragma once

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

/// A step under way.
struct Tick {
    Tick(const World& played, const State& last, State& next, Buttons held)
        : world(played),
          settings(played.hero()),
          before(last),
          state(next),
          hero(next.hero),
          buttons(held),
          rate(played.settings().tickRate),
          dt(1 / rate) {}

    const World& world;
    const HeroSettings& settings;
    const State& before;
    State& state;
    Hero& hero;
    Buttons buttons;
    double rate;  // ticks/s
    double dt;    // s

    /// The nearest whole number of ticks.
    std::int32_t ticksIn(double seconds) const {
        return static_cast<std::int32_t>(std::lround(std::min(seconds * rate, 1e9)));
    }
    /// -1 for left, 1 for right, 0 for both or neither.
    int steering() const { return static_cast<int>(buttons.right) - static_cast<int>(buttons.left); }
    void report(EventType type, BodyId object = BodyId::none) const { state.events.append({type, {}, object}); }
};

}  // namespace ledge::sim
