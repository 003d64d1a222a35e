#pragma once

#include <QString>

#include "analysis/explore/explore.h"
#include "sim/step.h"

namespace ledge::test {

inline Exploration exploreFor(const sim::World& world, std::int64_t ticks) {
    return explore(world, [ticks](const ExploreProgress& progress) { return progress.ticksTried < ticks; });
}

inline sim::State stateAfterWay(const sim::World& world, const Replay& way) {
    sim::State state = sim::start(world);
    for (std::int64_t tick = 0; tick < way.ticks(); ++tick) sim::step(world, state, way.at(tick));
    return state;
}

/// Empty if its way ends with the hero standing where it says.
inline QString faultOfWayIn(const sim::World& world, const DeadEnd& end) {
    const sim::State state = stateAfterWay(world, end.way);
    if (state.finished || !state.hero.isStanding()) return "the way in does not end standing";
    if (world.find(state.hero.on)->objectId() != end.object) return "the way in ends on something else";
    return state.hero.feet == end.feet ? "" : "the way in ends somewhere else";
}

}  // namespace ledge::test
