#include "analysis/tuning/footholds.h"

#include <algorithm>

#include "analysis/ranges.h"
#include "sim/step.h"

namespace ledge::tuning {

Footholds footholdsOn(const sim::World& world, sim::State state, const Replay& way) {
    Footholds footholds{{state.hero.on, state.hero.feet}};
    footholds.reserve(way.ticks() + 1);
    for (std::int64_t tick = 0; tick < way.ticks(); ++tick) {
        sim::step(world, state, way.at(tick));
        footholds.push_back({state.hero.on, state.hero.feet});
    }
    return footholds;
}

void appendWay(Replay& way, const Replay& more, std::int64_t from, std::int64_t until) {
    for (std::int64_t tick = from; tick < std::min(until, more.ticks()); ++tick) way.append(more.at(tick));
}

sim::State stateOn(const sim::World& world, sim::State state, const Replay& way, std::int64_t tick) {
    for (std::int64_t played = 0; played < tick; ++played) sim::step(world, state, way.at(played));
    return state;
}

Rect boundsBetween(const Footholds& footholds, std::int64_t from, std::int64_t to) {
    Rect bounds = rectAround(footholds[from].feet, {});
    for (std::int64_t tick = from; tick <= to; ++tick) bounds = united(bounds, rectAround(footholds[tick].feet, {}));
    return bounds;
}

std::int64_t lastRestOn(const sim::World& world, const Footholds& footholds, std::int64_t tick) {
    constexpr double longestLookBack = 10;  // s
    for (std::int64_t earlier = tick; earlier >= 0 && world.secondsAt(tick - earlier) < longestLookBack; --earlier)
        if (const sim::Body* surface = world.find(footholds[earlier].surface); surface && isFixed(world, *surface))
            return earlier;
    return lastBoardingOn(footholds, tick);
}

std::int64_t lastBoardingOn(const Footholds& footholds, std::int64_t tick) {
    while (tick > 0 && footholds[tick].surface == sim::BodyId::none) --tick;
    while (tick > 0 && footholds[tick - 1].surface == footholds[tick].surface) --tick;
    return tick;
}

}  // namespace ledge::tuning
