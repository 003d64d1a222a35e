#pragma once

#include "geometry/elementary.h"
#include "sim/hero/medium.h"
#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

/// A step under way.
struct Tick {
    Tick(const World& played, const State& last, State& next, Buttons held)
        : world(played),
          medium(mediumAhead(played, last)),
          settings(medium.settings()),
          before(last),
          state(next),
          hero(next.hero),
          buttons(held),
          rate(played.settings().tickRate),
          dt(1 / rate) {}
    Tick(const Tick&) = delete;
    Tick& operator=(const Tick&) = delete;

    const World& world;
    Medium medium;
    const HeroSettings& settings;  // as regions have changed them, so not for props
    const State& before;
    State& state;
    Hero& hero;
    Buttons buttons;
    double rate;  // ticks/s
    double dt;    // s

    /// The nearest whole number of ticks.
    std::int32_t ticksIn(double seconds) const {
        return static_cast<std::int32_t>(elementary::round(std::min(seconds * rate, 1e9)));
    }
    /// -1 for left, 1 for right, 0 for both or neither.
    int steering() const { return static_cast<int>(buttons.right) - static_cast<int>(buttons.left); }
    /// -1 for up, 1 for down, 0 for both or neither.
    int climbWay() const { return static_cast<int>(buttons.down) - static_cast<int>(buttons.up); }
    void report(EventType type, BodyId object = BodyId::none) const { state.events.append({type, {}, object}); }
};

}  // namespace ledge::sim
