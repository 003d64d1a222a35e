#include "analysis/playtest/model_player.h"

#include <algorithm>
#include <cmath>

namespace ledge::routes {
namespace {

constexpr double reactionTime = 0.2;  // s
constexpr double longestFall = 10;    // s

// A run is given up after this many times as long as the route takes, and this many seconds more.
constexpr int patienceInRoutes = 10;
constexpr double patienceInSeconds = 60;

constexpr std::int64_t ticksForPlanAtRest = 300'000;
constexpr std::int64_t ticksForPlanInHaste = 30'000;
constexpr int failuresToGiveUp = 3;

}  // namespace

ModelPlayer::ModelPlayer(Planning& planning, const sim::State& origin, const Replay& way)
    : planning_(planning), origin_(origin), planner_(planning, origin), memory_(planning) {
    planning.guide.add(origin, way);
    std::optional<std::vector<Leg>> planned = planner_.planRoute();
    route_ = planned ? std::move(*planned) : planner_.legsOf(origin, way);
    if (!route_.empty()) memory_.remember(memory_.cueOf(origin), origin, route_);
    lastTick_ = origin.tick + patienceInRoutes * replayOf(route_).ticks() + planning.stepper.ticksIn(patienceInSeconds);
}

sim::State ModelPlayer::run(double jitter, std::mt19937_64& random) {
    std::normal_distribution<double> normal;
    bool hasErred = false;
    const auto error = [&] {
        const double ticks = std::clamp(jitter * normal(random), -1e6, 1e6);
        hasErred = hasErred || std::abs(ticks) >= 0.5;
        return static_cast<int>(std::lround(ticks));
    };

    sim::State state = origin_;
    for (const Leg& leg : route_) {
        perform(state, leg, error);
        if (hasErred) break;
    }
    Key cue = memory_.cueOf(state);
    while (!isOver(state) && state.tick < lastTick_ && !planning_.stepper.isStopped()) {
        const std::optional<LegMemory::Recalled> next = nextLeg(cue, state);
        if (!next && !letGo(state)) break;
        cue = next && perform(state, next->leg, error) ? next->next : memory_.cueOf(state);
    }
    return state;
}

std::optional<LegMemory::Recalled> ModelPlayer::nextLeg(Key cue, const sim::State& state) {
    if (std::optional<LegMemory::Recalled> recalled = memory_.recall(cue, state)) return recalled;
    int& failures = failures_[cue];
    if (failures >= failuresToGiveUp) return std::nullopt;

    const bool isAtRest = planning_.places.isRest(state);
    const std::optional<std::vector<Leg>> legs =
        planner_.plan(state, isAtRest ? ticksForPlanAtRest : ticksForPlanInHaste);
    failures = legs ? 0 : failures + 1;
    return legs ? std::optional(memory_.remember(cue, state, *legs)) : std::nullopt;
}

/// Each change is timed from the one before. One that comes late enough to see what that led to is aimed again. Returns
/// whether the leg worked.
bool ModelPlayer::perform(sim::State& state, Leg leg, FunctionRef<int()> error) {
    const int reaction = planning_.stepper.ticksIn(reactionTime);
    bool isAsPlanned = true;
    for (std::size_t index = 0; index < leg.holds.size(); ++index) {
        const Hold& hold = leg.holds[index];
        if (!isAsPlanned && hold.ticks >= reaction) {
            isAsPlanned = planning_.timer.aim(state, leg, index);
            if (!isAsPlanned && !state.hero.isInAir() && !hold.buttons.jump) {
                planning_.player.hold(state, hold.buttons, reaction);  // it sees that it is too late, and thinks again
                return false;
            }
        }
        const int least = index == 0 ? std::min(hold.ticks, legFrom(state.hero).holds.front().ticks) : 1;
        const int ticks = std::max(least, hold.ticks + error());
        isAsPlanned = isAsPlanned && ticks == hold.ticks;
        if (!planning_.player.hold(state, hold.buttons, ticks)) return planning_.player.works(state, leg);
    }
    planning_.player.play(state, leg, leg.holds.size());
    return planning_.player.works(state, leg);
}

/// With no plan, it presses nothing. Returns false if nothing comes of that.
bool ModelPlayer::letGo(sim::State& state) {
    const Place before = planning_.places.placeOf(state);
    const Leg idle{.lastTicks = planning_.stepper.ticksIn(longestFall)};
    planning_.player.play(state, idle);
    return isOver(state) || planning_.places.placeOf(state).on != before.on;
}

}  // namespace ledge::routes
