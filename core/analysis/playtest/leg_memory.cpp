#include "analysis/playtest/leg_memory.h"

#include <algorithm>
#include <cmath>

#include "analysis/routes/leg_cost.h"
#include "sim/pose.h"
#include "sim/state_members.h"

namespace ledge::routes {
namespace {

constexpr double fairLoss = 0.5;  // of risk: see leg_cost.h
constexpr std::size_t mostEntriesTried = 5;
constexpr int mostLegsAhead = 3;
constexpr double longestRecalledWait = 12;  // s
constexpr double sameChance = 1;            // s by which a hero may come sooner or later, and still take the same one

/// The hold in which the hero runs up to its next press or its stop; null if there is none.
Hold* runOf(Leg& leg) {
    for (std::size_t index = 0; index < std::min<std::size_t>(2, leg.holds.size()); ++index) {
        Hold& hold = leg.holds[index];
        if (hold.buttons.jump) return nullptr;
        const bool onlyTurns = index == 0 && hold.ticks <= 1 && leg.after(0).left != hold.buttons.left &&
                               leg.after(0).right != hold.buttons.right;
        if (hold.buttons.left != hold.buttons.right && !onlyTurns) return &hold;
    }
    return nullptr;
}

}  // namespace

std::vector<Leg> LegMemory::remember(sim::State state, std::span<const Leg> legs) {
    std::vector<Leg> kept(legs.begin(), legs.end());
    for (std::size_t index = 0; index < legs.size(); ++index) {
        planning_.timer.centre(state, kept[index]);
        Entry& entry =
            entries_[cueOf(state)].emplace_back(Entry{kept[index], state.tick, state.hero.feet, alongFloor(state)});
        const double mark = planning_.markOf(state);
        planning_.player.play(state, legs[index]);
        if (planning_.markOf(state) < mark - planning_.world.hero().size.x) entry.gainsTo = planning_.markOf(state);
        // From a standstill, waiting makes up for having come sooner or later.
        entry.isLast =
            index + 1 == legs.size() || state.finished || isStill(state.hero) || planning_.places.isRest(state);
    }
    return kept;
}

std::optional<Leg> LegMemory::recall(const sim::State& state) {
    const std::vector<const Entry*> entries = entriesFor(state);
    std::optional<Fit> best;
    for (const Entry* entry : entries) {
        std::optional<Fit> fitted = fit(*entry, state);
        if (!fitted || (best && fitted->loss >= best->loss)) continue;
        if (!entry->isLast && !leadsOn(planning_.player.endOf(state, fitted->leg), mostLegsAhead)) continue;
        if (fitted->loss <= fairLoss) return std::move(fitted->leg);
        best = std::move(fitted);
    }
    return best && entries.size() == mostEntriesTried ? std::optional(std::move(best->leg)) : std::nullopt;
}

Key LegMemory::cueOf(const sim::State& state) const {
    const Place place = planning_.places.placeOf(state);
    return Key(place.changes).add(place.floor.value(), isStill(state.hero)).addWhole(directionsOf(state.hero));
}

/// The nearest first.
std::vector<const LegMemory::Entry*> LegMemory::entriesFor(const sim::State& state) const {
    const auto found = entries_.find(cueOf(state));
    if (found == entries_.end()) return {};
    const sim::Body* floor = planning_.world.find(state.hero.on);
    const bool isCarried = floor != nullptr && floor->canMove() && isStill(state.hero);
    const Rect near = rectAround(state.hero.feet, {planning_.places.jumpRange(), planning_.world.hero().jumpHeight});
    const double mark = planning_.markOf(state);

    std::vector<const Entry*> entries;
    for (const Entry& entry : found->second) {
        const bool isAhead = entry.gainsTo && *entry.gainsTo < mark - planning_.world.hero().size.x;
        const bool isHere = contains(near, entry.feet) ||
                            (floor != nullptr && floor->canMove() && entry.leg.ending == Ending::stop && !isCarried);
        if (isHere ? isAhead || !entry.gainsTo || !isStill(state.hero) : isCarried && isAhead)
            entries.push_back(&entry);
    }
    std::ranges::stable_sort(entries, {}, [&](const Entry* entry) { return distance(entry->feet, state.hero.feet); });
    entries.resize(std::min(entries.size(), mostEntriesTried));
    return entries;
}

double LegMemory::alongFloor(const sim::State& state) const {
    const sim::Body* floor = planning_.world.find(state.hero.on);
    return state.hero.feet.x - (floor != nullptr ? sim::poseOf(planning_.world, state, *floor).offset.x : 0);
}

/// With the run-up as much shorter as the hero is further on, and the wait as much as it is late.
Leg LegMemory::adapted(const Entry& entry, const sim::State& state) const {
    Leg leg = entry.leg;
    if (leg.holds.empty()) return leg;
    int saved = 0;  // ticks
    if (Hold* run = runOf(leg)) {
        const double seconds = (alongFloor(state) - entry.along) / planning_.world.hero().runSpeed;
        const double ticks = (run->buttons.right ? seconds : -seconds) * planning_.world.settings().tickRate;
        saved = std::min(run->ticks - 1, static_cast<int>(std::lround(ticks)));
        run->ticks -= saved;
    }
    Hold& first = leg.holds.front();
    const std::int64_t late = state.tick - entry.tick;
    if (leg.waitTicks() > planning_.timer.margin() && planning_.world.secondsAt(std::abs(late)) < sameChance)
        first.ticks += saved - static_cast<int>(late);
    first.ticks = std::max(first.ticks, legFrom(state.hero).holds.front().ticks);
    return leg;
}

std::optional<LegMemory::Fit> LegMemory::fit(const Entry& entry, const sim::State& state) {
    Leg leg = adapted(entry, state);
    LegPlayer& player = planning_.player;
    if (leg.holds.empty()) return player.works(player.endOf(state, leg), leg) ? std::optional(Fit{leg}) : std::nullopt;

    // A run-up that is too short to be aimed while it is made must be right beforehand.
    const bool aimsRunUp =
        leg.holds.size() > 1 && leg.jumpsAfter(1) && planning_.world.secondsAt(leg.holds[1].ticks) < reactionTime;
    const auto riskIn = [&](const Leg& timed) {
        return riskOf(planning_, timed.holds[0]) + (aimsRunUp ? riskOf(planning_, timed.holds[1]) : 0);
    };
    std::optional<Fit> best;
    const auto offer = [&] {
        sim::State waited = state;
        if (aimsRunUp && player.hold(waited, leg.holds[0].buttons, leg.holds[0].ticks))
            planning_.timer.aim(waited, leg, 1);
        const double loss = riskIn(leg) - riskIn(entry.leg);
        if (!best || loss < best->loss) best = Fit{leg, loss};
    };
    if (planning_.timer.aim(state, leg, 0)) offer();
    if (!isStill(state.hero) || (!planning_.places.situationOf(state).timed && state.triggered.empty())) return best;

    // The chance that it waited for has gone, or is yet to come.
    const int longest = planning_.stepper.ticksIn(longestRecalledWait);
    for (leg.holds[0].ticks = 1; (!best || best->loss > fairLoss) && planning_.timer.waitFor(state, leg, longest);) {
        offer();
        leg.holds[0].ticks += leg.holds[0].late + planning_.timer.margin();
    }
    return best;
}

bool LegMemory::leadsOn(const sim::State& state, int legsAhead) {
    if (state.finished || legsAhead == 0) return true;
    LegPlayer& player = planning_.player;
    for (const Entry* next : entriesFor(state)) {
        Leg leg = adapted(*next, state);
        sim::State end = player.endOf(state, leg);
        if (!player.works(end, leg)) {
            if (leg.holds.empty() || !planning_.timer.aim(state, leg, 0)) continue;
            end = player.endOf(state, leg);
        }
        return next->isLast || leadsOn(end, legsAhead - 1);
    }
    return false;
}

}  // namespace ledge::routes
