#include "analysis/routes/walking_legs.h"

namespace ledge::routes {
namespace {

// In s
constexpr double stopAhead = 0.35;     // of where the run-up ends
constexpr double shortestWalk = 0.15;  // nobody can place a shorter one
constexpr double earlierStop = 0.08;

constexpr int mostStopsTried = 12;

/// The last good place to stop. On the ground that is a safe one, if any is near.
std::optional<Draft> lastStop(Planning& planning, const RunUp& run) {
    const Stepper& stepper = planning.stepper;
    const int least = isStill(run.states.front().hero) ? stepper.ticksIn(shortestWalk) : 1;
    std::optional<Draft> unsafe;
    int tick = run.lastFooting - stepper.ticksIn(stopAhead);
    // A hero that lands on a short floor stops in its middle. A lift may have to be called from nearer the brink.
    if (!isStill(run.states.front().hero) || planning.world.takesCalls())
        tick = std::max(tick, run.lastFooting / 2 - 1);
    for (int tried = 0; tried < mostStopsTried && tick >= least; ++tried, tick -= stepper.ticksIn(earlierStop)) {
        std::optional<Draft> stop = stopAfter(planning, run, tick);
        if (!stop) continue;
        if (!planning.places.placeOf(stop->end).isOnGround() || planning.places.isSafe(stop->end)) return stop;
        if (!unsafe) unsafe = std::move(stop);
    }
    return unsafe;
}

Draft keptUpFor(const RunUp& run, int ticks, Ending ending) {
    Draft draft{run.upTo(ticks), run.states[ticks]};
    draft.leg.endWith(run.buttons, ending);
    return draft;
}

}  // namespace

std::optional<Draft> stopAfter(Planning& planning, const RunUp& run, int tick) {
    Draft draft{run.upTo(tick), run.states[tick]};
    draft.leg.endWith({}, Ending::stop);
    planning.player.play(draft.end, draft.leg, draft.leg.holds.size());
    return isStill(draft.end.hero) ? std::optional(std::move(draft)) : std::nullopt;
}

void addWalkingLegs(Planning& planning, const RunUp& run, std::vector<Draft>& drafts) {
    if (run.end == RunUp::End::arrival) drafts.push_back(keptUpFor(run, run.ticks(), Ending::arrival));
    const sim::Hero& hero = run.states.front().hero;
    if (run.states.back().finished || hero.isInAir()) return;

    std::optional<Draft> draft;
    if (run.buttons == Buttons{}) {
        if (!isStill(hero)) draft = stopAfter(planning, run, 0);
    } else if (run.end == RunUp::End::goesOn && run.lastFooting == run.ticks()) {
        draft = keptUpFor(run, planning.stepper.ticksIn(passingTime), Ending::passing);
    } else {
        draft = lastStop(planning, run);
    }
    if (draft) drafts.push_back(std::move(*draft));
}

}  // namespace ledge::routes
