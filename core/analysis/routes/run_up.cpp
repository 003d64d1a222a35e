#include "analysis/routes/run_up.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ledge::routes {
namespace {

constexpr double longestStand = 0.6;  // s: what kills the hero later need not be jumped over yet
constexpr double secondsBetweenLooks = 0.1;
constexpr double furthestStray = 0.6;  // jump ranges
constexpr double smallestStep = 0.01;  // px

}  // namespace

Leg RunUp::upTo(int tick) const {
    Leg leg = begun;
    leg.append(buttons, tick);
    return leg;
}

RunUp runUpOf(Planning& planning, const Leg& begun, const sim::State& state, Buttons buttons, bool wanders) {
    RunUp run{begun, buttons, {state}};
    run.covered = rectAround(state.hero.feet, {});
    if (!state.hero.isInAir()) run.lastFooting = 0;
    const bool stands = buttons == Buttons{};
    const int mostOnFoot = planning.stepper.ticksIn(stands ? longestStand : longestRunUp);
    const int mostInAir = planning.stepper.ticksIn(longestRunUp);
    const int look = planning.stepper.ticksIn(secondsBetweenLooks);
    double leastLeft = std::numeric_limits<double>::infinity();

    const auto hasStrayed = [&](const sim::State& now) {
        const std::optional<Bearing> bearing = planning.guide.bearingOf(planning.places.placeOf(now));
        if (bearing) leastLeft = std::min(leastLeft, bearing->left);
        return !bearing || (!wanders && bearing->left > leastLeft + furthestStray * planning.places.jumpRange());
    };
    const auto endOf = [&](const sim::Hero& before, const sim::State& now) {
        if (now.hero.isDead()) return RunUp::End::death;
        if (now.finished || planning.places.hasArrived(before, now)) return RunUp::End::arrival;
        if (now.hero.isInAir()) return RunUp::End::goesOn;
        run.lastFooting = run.ticks();
        run.covered = united(run.covered, rectAround(now.hero.feet, {}));
        if (stands || (run.ticks() - 1) % look != 0) return RunUp::End::goesOn;
        const Vec2 step = now.hero.feet - run.states[std::max(0, run.ticks() - look)].hero.feet;
        if (run.ticks() > look && std::abs(buttons.up || buttons.down ? step.y : step.x) < smallestStep)
            return RunUp::End::blocked;
        return hasStrayed(now) ? RunUp::End::strayed : RunUp::End::goesOn;
    };
    while (run.end == RunUp::End::goesOn && run.lastFooting < mostOnFoot && run.ticks() - run.lastFooting < mostInAir) {
        const sim::State& before = run.states.back();
        sim::State& now = run.states.emplace_back(before);
        planning.stepper.step(now, buttons);
        run.end = endOf(before.hero, now);
    }
    return run;
}

}  // namespace ledge::routes
