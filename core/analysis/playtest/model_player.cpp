#include "analysis/playtest/model_player.h"

#include <algorithm>
#include <cmath>

namespace ledge::routes {
namespace {

constexpr double longestFall = 10;  // s

// A run is given up after this many times as long as the route takes, and this many seconds more.
constexpr int patienceInRoutes = 10;
constexpr double patienceInSeconds = 60;

constexpr Foresight foresightAtRest{.ticks = 150'000, .stages = 4};
constexpr Foresight foresightInHaste{.ticks = 30'000, .stages = 3};
constexpr int failuresToGiveUp = 3;
constexpr int mostIdleLegs = 6;

}  // namespace

ModelPlayer::ModelPlayer(Planning& planning, const sim::State& origin, const Replay& way)
    : planning_(planning), origin_(origin), planner_(planning, origin), memory_(planning) {
    planning.guide.add(origin, way);
    const std::vector<Leg> asMade = planning.player.legsOf(origin, way);
    route_ = memory_.remember(origin, asMade);
    for (std::size_t leg = 0; leg < route_.size(); ++leg)
        for (std::size_t hold = 0; hold < route_[leg].holds.size(); ++hold)
            route_[leg].holds[hold].ticks = asMade[leg].holds[hold].ticks;
    lastTick_ = origin.tick + patienceInRoutes * way.ticks() + planning.stepper.ticksIn(patienceInSeconds);
}

sim::State ModelPlayer::run(double jitter, std::mt19937_64& random) {
    sim::State state = origin_;
    if (jitter <= 0) {
        const Replay way = replayOf(route_);
        while (state.tick - origin_.tick < way.ticks())
            planning_.stepper.step(state, way.at(state.tick - origin_.tick));
        return state;
    }

    std::normal_distribution<double> normal;
    const auto most = static_cast<double>(lastTick_);
    const auto error = [&] { return static_cast<int>(std::lround(std::clamp(jitter * normal(random), -most, most))); };

    double bestMark = planning_.markOf(state);  // since a leg last went wrong
    int idleLegs = 0;                           // since then, or since that got less
    while (!isOver(state) && state.tick < lastTick_ && !planning_.stepper.isStopped()) {
        const bool goesRound = idleLegs >= mostIdleLegs;
        const std::optional<Leg> next = nextLeg(state, goesRound ? std::optional(bestMark) : std::nullopt);
        if (!next && !letGo(state)) break;
        const bool worked = next && perform(state, *next, error);

        const double mark = planning_.markOf(state);
        idleLegs = !worked || goesRound || mark < bestMark ? 0 : idleLegs + 1;
        bestMark = worked ? std::min(bestMark, mark) : mark;
    }
    return state;
}

/// With a mark, what it remembers has led it round in circles, and it looks for a plan that gets past there.
std::optional<Leg> ModelPlayer::nextLeg(const sim::State& state, std::optional<double> mark) {
    if (!mark)
        if (std::optional<Leg> recalled = memory_.recall(state)) return recalled;
    int& failures = failures_[planning_.places.situationOf(state).place];
    if (failures >= failuresToGiveUp) return std::nullopt;

    const std::vector<Leg> legs =
        mark ? planner_.planPast(state, *mark, foresightAtRest)
             : planner_.plan(state, planning_.places.isRest(state) ? foresightAtRest : foresightInHaste);
    failures = legs.empty() ? failures + 1 : 0;
    return legs.empty() ? std::nullopt : std::optional(memory_.remember(state, legs).front());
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
