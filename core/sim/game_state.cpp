#include "sim/game_state.h"

#include <algorithm>
#include <cmath>

#include "sim/hero/life.h"
#include "sim/intervene.h"
#include "sim/step.h"

namespace ledge::sim {
namespace {

std::span<const StaysGone> goneIn(const Visit& visit) {
    return visit.gone ? std::span<const StaysGone>(*visit.gone) : std::span<const StaysGone>();
}

void setGone(Visit& visit, std::vector<StaysGone> gone) {
    std::sort(gone.begin(), gone.end());
    visit.gone = gone.empty() ? nullptr : std::make_shared<const std::vector<StaysGone>>(std::move(gone));
}

/// Whether it is a pickup or a lock of a kept counter.
bool usesKeptCounter(const Game& game, const Body* body) {
    if (body == nullptr) return false;
    const auto isKept = [&](CounterId counter) { return std::ranges::binary_search(game.kept(), counter); };
    if (const auto* pickup = std::get_if<Pickup>(body->role.get())) return isKept(counterIdOf(pickup->counter));
    return body->lock && isKept(*body->lock);
}

/// A lock that can also be broken is gone either way, so only the events tell which it was.
void noteBrokenLocks(const Game& game, Visit& visit, const State& state) {
    for (const Event& event : state.events) {
        if (event.type == EventType::unlocked) visit.brokenLocks.eraseIf([&](BodyId id) { return id == event.object; });
        if (event.type == EventType::broke && !visit.brokenLocks.contains(event.object) &&
            usesKeptCounter(game, game.world(visit.level).find(event.object)))
            visit.brokenLocks.append(event.object);
    }
}

void rememberWhatStaysGone(const Game& game, Visit& visit, const State& leaving) {
    std::vector<StaysGone> gone;
    for (const StaysGone entry : goneIn(visit))
        if (entry.level != visit.level) gone.push_back(entry);
    for (const BodyId id : leaving.gone.ids)
        if (usesKeptCounter(game, game.world(visit.level).find(id)) && !visit.brokenLocks.contains(id))
            gone.push_back({visit.level, id});
    setGone(visit, std::move(gone));
    visit.brokenLocks.clear();
}

/// A running timer goes on for the seconds that it has left, and like any timer is 0 after a respawn.
Counters countersBrought(const Game& game, const State& leaving, double newTicksPerOld) {
    Counters brought;
    for (const CounterId id : game.kept()) {
        const Counter counter = leaving.counters[id];
        if (counter.value == 0) continue;
        const auto ticksLeft = static_cast<std::int32_t>(std::min(std::ceil(counter.ticksLeft * newTicksPerOld), 1e9));
        brought.entries.append({id, counter.value, counter.value, ticksLeft > 0 ? 0 : counter.value, ticksLeft});
    }
    return brought;
}

void enterLevel(const Game& game, Visit& visit, State& state, Entrance entrance) {
    const World& from = game.world(visit.level);
    const World& to = game.world(entrance.level);
    rememberWhatStaysGone(game, visit, state);
    visit.level = static_cast<std::uint32_t>(entrance.level);
    visit.firstTick += state.tick + 1;
    visit.secondsBefore += from.secondsAt(state.tick + 1);

    State arrived;
    arrived.arrival = entrance.arrival;
    arrived.deaths = state.deaths;
    arrived.counters = countersBrought(game, state, from.secondsAt(1) / to.secondsAt(1));
    for (const StaysGone entry : goneIn(visit))
        if (entry.level == visit.level) arrived.gone.insert(entry.body);
    arrived.gone.save();
    beginLifeAsItIs(to, arrived);
    state = arrived;
}

/// The place in `after` of a level of `before`.
std::optional<std::size_t> placeAfterEdit(const Game& before, const Game& after, std::size_t level) {
    const std::filesystem::path& file = before.levels().fileOf(level);
    if (level < after.levels().size() && after.levels().fileOf(level) == file) return level;
    return after.levels().find(file);
}

}  // namespace

GameState start(const Game& game, std::size_t level) {
    return {{.level = static_cast<std::uint32_t>(level)}, start(game.world(level))};
}

void step(const Game& game, Visit& visit, State& state, Buttons buttons) {
    if (const std::optional<Entrance> entrance = entranceAhead(game, visit, state)) {
        enterLevel(game, visit, state, *entrance);
        state.hero.held = buttons;  // what was held through the goal is no fresh press
        return;
    }
    step(game.world(visit.level), state, buttons);
    noteBrokenLocks(game, visit, state);
}

std::optional<Entrance> entranceAhead(const Game& game, const Visit& visit, const State& state) {
    return state.finished ? game.entranceFrom(visit.level, goalReached(state)) : std::nullopt;
}

bool adapt(const Game& before, const Game& after, Visit& visit, State& state) {
    const std::optional<std::size_t> here = placeAfterEdit(before, after, visit.level);
    if (!here) {
        visit = {};
        state = start(after.world(0));
        return false;
    }
    adapt(before.world(visit.level), after.world(*here), state);

    std::vector<StaysGone> gone;
    for (const StaysGone entry : goneIn(visit))
        if (const std::optional<std::size_t> level = placeAfterEdit(before, after, entry.level))
            if (usesKeptCounter(after, after.world(*level).find(entry.body)))
                gone.push_back({static_cast<std::uint32_t>(*level), entry.body});
    setGone(visit, std::move(gone));
    visit.level = static_cast<std::uint32_t>(*here);
    return true;
}

}  // namespace ledge::sim
