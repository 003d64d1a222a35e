#include "analysis/solver/game/arrival.h"

#include <algorithm>

#include "sim/by_id.h"
#include "sim/hero/life.h"

namespace ledge::solver {
namespace {

constexpr std::size_t mostArrivals = 32;

/// The values above 0 that the level can tell apart, but not many more than there may be arrivals.
std::vector<std::int64_t> valuesToTry(const CounterUse& use, std::int64_t most) {
    if (!use.isRead()) return {};
    if (!use.isWritten()) return {use.thresholds.begin(), use.thresholds.upper_bound(most)};
    std::vector<std::int64_t> values;
    for (std::int64_t value = 1; value <= std::min(most, use.enough()) && values.size() < mostArrivals; ++value)
        values.push_back(value);
    return values;
}

/// What an earlier visit may have taken, as far as that can change where the hero gets.
std::vector<sim::BodyId> perhapsGoneIn(const GameMap& map, std::size_t level, const Amounts& most) {
    std::vector<sim::BodyId> bodies;
    if (!map.leadsTo(level, level)) return bodies;
    for (std::size_t counter = 0; counter < most.size(); ++counter) {
        const CounterUse& use = map.useOf(level, counter);
        if (most[counter] > 0 || use.isRaised()) bodies.insert(bodies.end(), use.locks.begin(), use.locks.end());
        for (const auto& [pickup, amount] : use.pickups)
            if (use.isRead() || map.isNeeded(level, pickup)) bodies.push_back(pickup);
    }
    return bodies;
}

}  // namespace

std::int64_t Arrival::valueOf(sim::CounterId counter) const {
    const sim::Counter* found = sim::findById(counters, counter);
    return found != nullptr ? found->value : 0;
}

sim::State startOf(const sim::Game& game, const Arrival& arrival) {
    sim::State state;
    state.arrival = arrival.entrance.arrival;
    for (const sim::Counter& counter : arrival.counters) state.counters.entries.append(counter);
    for (const sim::BodyId body : arrival.gone) state.gone.insert(body);
    state.gone.save();
    sim::beginLifeAsItIs(game.world(arrival.entrance.level), state);
    return state;
}

Arrival arrivalOf(const sim::GameState& arrived) {
    const sim::State& state = arrived.state;
    return {{arrived.visit.level, state.arrival},
            {state.counters.entries.begin(), state.counters.entries.end()},
            {state.gone.ids.begin(), state.gone.ids.end()}};
}

Arrival simplified(const GameMap& map, const Arrival& arrival) {
    const std::size_t level = arrival.entrance.level;
    Arrival simple{arrival.entrance};
    for (std::size_t index = 0; index < map.counters().size(); ++index) {
        const CounterUse& use = map.useOf(level, index);
        const sim::Counter* brought = sim::findById(arrival.counters, map.counters()[index].id);
        if (brought != nullptr && (use.isRead() || use.isSwitched)) {
            const std::int64_t value = std::min(brought->value, use.enough());
            simple.counters.push_back({brought->id, value, value, value, brought->ticksLeft});
        }
        const bool isUseful = map.enoughFrom(level, index) > 0;
        for (const sim::BodyId body : arrival.gone) {
            const bool isPickup = use.pickups.contains(body) && (isUseful || map.isNeeded(level, body));
            if (isPickup || std::ranges::binary_search(use.locks, body)) simple.gone.push_back(body);
        }
    }
    return simple;
}

std::optional<std::vector<Arrival>> everyArrival(const GameMap& map, sim::Entrance entrance, const Amounts& most) {
    std::vector<Arrival> arrivals{Arrival{entrance}};
    for (std::size_t index = 0; index < most.size(); ++index) {
        const KeptCounter& counter = map.counters()[index];
        const CounterUse& use = map.useOf(entrance.level, index);
        if (counter.isTimed && use.isRead() && most[index] > 0) return std::nullopt;
        const std::vector<Arrival> without = arrivals;
        for (const std::int64_t value : valuesToTry(use, most[index])) {
            if (arrivals.size() + without.size() > mostArrivals) return std::nullopt;
            for (const Arrival& arrival : without)
                arrivals.emplace_back(arrival).counters.push_back({counter.id, value, value, value});
        }
    }
    for (const sim::BodyId body : perhapsGoneIn(map, entrance.level, most)) {
        if (2 * arrivals.size() > mostArrivals) return std::nullopt;
        const std::vector<Arrival> with = arrivals;
        for (const Arrival& arrival : with) arrivals.emplace_back(arrival).gone.push_back(body);
    }
    return arrivals;
}

}  // namespace ledge::solver
