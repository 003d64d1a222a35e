#pragma once

#include <algorithm>

#include "analysis/solver/solve.h"
#include "support/course.h"
#include "support/scenes.h"

// What the tests of tuning share.
namespace ledge::test {

inline Object& objectNamed(Level& level, const std::string& id) {
    return *std::ranges::find(level.objects, id, &Object::id);
}

/// A platform called "island", 200 px wide, with that much water on each side. The default hero has
/// (173 - water) / 200 s in which to press.
inline Level islandLevel(double water, Motion motion = {}, int tickRate = 60) {
    Level level = Course().gap(200 + 2 * water).level(tickRate);
    level.objects.push_back(platform("island", {190 + water + 100, 0}, std::move(motion), {200, 16}));
    return level;
}

inline Verdict naturalVerdictOn(const Level& level, double window = 0) {
    const auto goOn = [](const SolveProgress& progress) { return progress.ticksTried < 5'000'000; };
    return solve(sim::World(level), goOn, {.window = window});
}

/// In s: the window of the tightest jump. It is 0 if the level is not solved, and 1 if that takes no jump.
inline double leastWindowIn(const Level& level, double window) {
    const Verdict verdict = naturalVerdictOn(level, window);
    if (verdict.outcome != Outcome::solved) return 0;
    const std::optional<JumpSlack> tightest = tightestOf(verdict.jumps);
    return tightest ? static_cast<double>(tightest->window()) / level.settings.tickRate : 1;
}

}  // namespace ledge::test
