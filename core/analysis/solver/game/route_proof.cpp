#include "analysis/solver/game/route_proof.h"

#include <algorithm>
#include <limits>

namespace ledge::solver {

RouteProof::RouteProof(const GameMap& map, const Destination& destination, Passages& passages)
    : map_(map), destination_(destination), passages_(passages) {}

bool RouteProof::run() {
    reach({}, Amounts(map_.counters().size()));
    while (!waiting_.empty()) {
        const Place place = waiting_.extract(waiting_.begin()).value();
        const sim::Entrance entrance{place.first, place.second};
        if (!passages_.goOn(entrance.level)) return false;
        const Amounts most = most_[place];
        const Arrivals arrivals = everyArrival(map_, entrance, most);
        for (const Exit& exit : destination_.exitsFrom(entrance)) {
            if (!mayLeave(entrance, arrivals, exit)) continue;
            if (!exit.to) return false;
            reach(*exit.to, mostOnLeaving(entrance.level, arrivals, exit, most));
        }
    }
    return true;
}

bool RouteProof::mayLeave(sim::Entrance entrance, const Arrivals& arrivals, const Exit& exit) {
    Setback shut{entrance.level, destination_.distanceFrom(entrance.level).value_or(0), {Outcome::unreachable}};
    if (arrivals) {
        for (const Arrival& arrival : *arrivals) {
            shut.verdict = passages_.find(arrival, {exit.goals});
            if (shut.verdict.outcome != Outcome::unreachable) return true;
        }
    } else if (!passages_.isAlwaysOutOfReach(entrance, exit.goals)) {
        return true;
    }
    keepFurthest(setback_, shut);
    return false;
}

bool RouteProof::mayGain(const Arrivals& arrivals, const Exit& exit, sim::CounterId counter) {
    return !arrivals || std::ranges::any_of(*arrivals, [&](const Arrival& arrival) {
        const sim::CounterRange more{counter, arrival.valueOf(counter) + 1, std::numeric_limits<std::int64_t>::max()};
        return passages_.find(arrival, {exit.goals, {more}}).outcome != Outcome::unreachable;
    });
}

/// An amount that is enough for all later levels stands for any greater one.
Amounts RouteProof::mostOnLeaving(std::size_t level, const Arrivals& arrivals, const Exit& exit, Amounts most) {
    const std::size_t next = exit.to.value_or(sim::Entrance()).level;
    for (std::size_t counter = 0; counter < most.size(); ++counter) {
        const CounterUse& use = map_.useOf(level, counter);
        if (!use.isRaised() || most[counter] >= map_.enoughFrom(next, counter)) continue;
        if (!mayGain(arrivals, exit, map_.counters()[counter].id)) continue;
        // In a ring it would go on gaining on each lap, until it had all that there is.
        most[counter] = map_.leadsTo(next, level) ? map_.supplyBefore(next)[counter] : most[counter] + use.supply();
    }
    return most;
}

void RouteProof::reach(sim::Entrance entrance, const Amounts& amounts) {
    const auto [entry, isNew] = most_.try_emplace({entrance.level, entrance.arrival}, amounts);
    bool hasGrown = isNew;
    for (std::size_t counter = 0; counter < amounts.size(); ++counter) {
        hasGrown = hasGrown || amounts[counter] > entry->second[counter];
        entry->second[counter] = std::max(entry->second[counter], amounts[counter]);
    }
    if (hasGrown) waiting_.insert(entry->first);
}

}  // namespace ledge::solver
