#include "analysis/solver/stuck_watch.h"

#include <bit>

#include "sim/state_members.h"

namespace ledge::solver {
namespace {

constexpr double smallestAdvance = 1e-6;  // px
constexpr double longestSway = 3;         // s

constexpr std::tuple notOfScenery{&sim::State::tick, &sim::State::hero, &sim::State::events, &sim::State::props};

}  // namespace

bool StuckWatch::isStuck(const sim::World& world, const sim::State& before, const sim::State& after) {
    const Key scenery = Key().addAllBut<notOfScenery>(after);
    if (scenery != Key().addAllBut<notOfScenery>(before)) {
        restart(after);
        return closesLoop(Key(scenery).addWhole(after.hero));
    }
    if (!contains(visited_, after.hero.feet)) lastNews_ = after.tick;
    visited_ = united(visited_, grown(rectAround(after.hero.feet, {}), smallestAdvance));
    return before.hero == after.hero || world.secondsAt(after.tick - lastNews_) > longestSway;
}

void StuckWatch::restart(const sim::State& state) {
    visited_ = rectAround(state.hero.feet, {});
    lastNews_ = state.tick;
}

/// Brent's algorithm for finding a cycle.
bool StuckWatch::closesLoop(Key state) {
    if (state == loopStart_) return true;
    if (std::has_single_bit(++strides_)) loopStart_ = state;
    return false;
}

}  // namespace ledge::solver
