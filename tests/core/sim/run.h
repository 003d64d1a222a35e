#pragma once

#include <QString>
#include <string_view>
#include <vector>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::test {

/// One tick of a run. If the run was played in a mirror, it reads as if it had not been.
struct Moment {
    const sim::World& world;
    const sim::State& before;  // the same as `state` at tick 0
    const sim::State& state;
    bool inMirror = false;

    double seconds() const { return world.secondsAt(state.tick); }
    double tickLength() const { return world.secondsAt(1); }

    Vec2 feet() const { return seen(state.hero.feet); }
    Vec2 velocity() const { return seen(state.hero.velocity); }
    /// Px/s, from how far it really went.
    Vec2 pace() const { return seen(state.hero.feet - before.hero.feet) / tickLength(); }
    HeroState heroState() const;

    const sim::Body& body(std::string_view id) const;
    Vec2 positionOf(std::string_view id) const;

    /// The fault, followed by the tick's line of the trace.
    QString report(const QString& fault) const;

private:
    Vec2 seen(Vec2 point) const;
};

using Run = std::vector<Moment>;

}  // namespace ledge::test
