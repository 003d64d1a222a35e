#include "analysis/playtest/leg_memory.h"

#include <algorithm>
#include <cmath>

#include "analysis/routes/leg_cost.h"
#include "sim/pose.h"
#include "sim/state_members.h"

namespace ledge::routes {
namespace {

constexpr double fairLoss = 0.5;  // of risk: see leg_cost.h
constexpr std::size_t manyLegs = 5;
constexpr int mostLegsAhead = 6;
constexpr double longestRecalledWait = 12;  // s
constexpr double sameChance = 1;            // s by which a hero may come sooner or later, and still take the same one

}  // namespace

Key LegMemory::cueOf(const sim::State& state) const {
    const Place place = planning_.places.placeOf(state);
    const Vec2 cell{planning_.places.jumpRange() / 2, planning_.world.hero().jumpHeight / 2};
    Key cue = Key(place.changes).add(place.floor.value(), isStill(state.hero)).addWhole(directionsOf(state.hero));
    return cue.addCell(place.feet.x, cell.x).addCell(place.feet.y, cell.y);
}

LegMemory::Recalled LegMemory::remember(Key cue, sim::State state, const std::vector<Leg>& legs) {
    Recalled first{legs.front(), {}};
    for (const Leg& leg : legs) {
        Entry entry{leg, state.tick, alongFloor(state), {}};
        planning_.player.play(state, leg);
        entry.next = cueOf(state);
        // A stop is followed by a wait, which makes up for coming sooner or later.
        entry.endsAtRest = &leg == &legs.back() || planning_.places.isRest(state);
        if (&leg == &legs.front()) first.next = entry.next;
        const Key next = entry.next;
        entries_[cue].push_back(std::move(entry));
        cue = next;
    }
    return first;
}

std::optional<LegMemory::Recalled> LegMemory::recall(Key cue, const sim::State& state) {
    const auto found = entries_.find(cue);
    if (found == entries_.end()) return std::nullopt;
    std::optional<Recalled> best;
    double leastLoss = 0;
    for (const Entry& entry : found->second) {
        std::optional<Fit> fitted = fit(entry, state);
        if (!fitted || (best && fitted->loss >= leastLoss) || !leadsOn(entry, fitted->leg, state, 0)) continue;
        best = {std::move(fitted->leg), entry.next};
        leastLoss = fitted->loss;
        if (leastLoss <= fairLoss) return best;
    }
    return found->second.size() >= manyLegs ? best : std::nullopt;
}

double LegMemory::alongFloor(const sim::State& state) const {
    const sim::Body* floor = planning_.world.find(state.hero.on);
    return state.hero.feet.x - (floor != nullptr ? sim::poseOf(planning_.world, state, *floor).offset.x : 0);
}

/// With the run-up as much shorter as the hero is further on, and the wait as much as it is late.
Leg LegMemory::adapted(const Entry& entry, const sim::State& state) const {
    Leg leg = entry.leg;
    const Hold first = legFrom(state.hero).holds.front();
    if (leg.holds.empty() || leg.holds.front().buttons != first.buttons) {
        if (leg.holds.empty() && leg.last == first.buttons) return leg;
        leg.holds.insert(leg.holds.begin(),
                         {first.buttons, first.ticks, planning_.timer.margin(), planning_.timer.margin()});
    }

    const double ticksOn =
        (alongFloor(state) - entry.along) / planning_.world.hero().runSpeed * planning_.world.settings().tickRate;
    int shortening = 0;
    for (Hold& hold : std::span(leg.holds).first(std::min<std::size_t>(2, leg.holds.size()))) {
        if (hold.buttons.jump) break;
        if (hold.buttons.left == hold.buttons.right ||
            (&hold == &leg.holds.front() && hold.ticks <= 1 && !leg.jumpsAfter(0)))
            continue;
        shortening = std::min(hold.ticks - 1, static_cast<int>(std::lround(hold.buttons.right ? ticksOn : -ticksOn)));
        hold.ticks -= shortening;
        break;
    }
    const std::int64_t late = state.tick - entry.tick;
    if (leg.waitTicks() > 1 && planning_.world.secondsAt(std::abs(late)) < sameChance)
        leg.holds.front().ticks += shortening - static_cast<int>(late);
    leg.holds.front().ticks = std::max(leg.holds.front().ticks, first.ticks);
    return leg;
}

std::optional<LegMemory::Fit> LegMemory::fit(const Entry& entry, const sim::State& state) {
    Leg leg = adapted(entry, state);
    if (leg.holds.empty()) {
        sim::State end = state;
        planning_.player.play(end, leg);
        return planning_.player.works(end, leg) ? std::optional(Fit{std::move(leg)}) : std::nullopt;
    }

    const double firstRisk = riskOf(planning_, leg.holds.front());
    std::optional<Fit> best;
    const auto isFair = [&] {
        const double loss = riskOf(planning_, leg.holds.front()) - firstRisk;
        if (!best || loss < best->loss) best = Fit{leg, loss};
        return loss <= fairLoss;
    };
    if (planning_.timer.aim(state, leg, 0) && isFair()) return best;
    if (!isStill(state.hero) ||
        (!planning_.places.situationOf(state).timed && entry.leg.waitTicks() <= planning_.timer.margin()))
        return best;

    // The chance that it waited for has gone, or is yet to come.
    int& wait = leg.holds.front().ticks;
    for (wait = 1; planning_.timer.waitFor(state, leg, planning_.stepper.ticksIn(longestRecalledWait));) {
        if (isFair()) break;
        wait += leg.holds.front().late + 1 + planning_.timer.margin();
    }
    return best;
}

bool LegMemory::leadsOn(const Entry& entry, const Leg& leg, sim::State state, int depth) {
    if (entry.endsAtRest || depth == mostLegsAhead) return true;
    planning_.player.play(state, leg);
    const auto found = entries_.find(entry.next);
    if (state.finished || found == entries_.end()) return state.finished;
    for (const Entry& next : found->second) {
        const std::optional<Fit> fitted = fit(next, state);
        if (fitted) return leadsOn(next, fitted->leg, state, depth + 1);
    }
    return false;
}

}  // namespace ledge::routes
