#include "analysis/solver/pickup_guide.h"

#include <algorithm>
#include <set>

#include "analysis/ranges.h"
#include "analysis/solver/world_parts.h"
#include "sim/pose.h"

namespace ledge::solver {

PickupGuide::PickupGuide(const sim::World& world) : world_(world) {
    world.forEachBody([this](const sim::Body& body) {
        if (body.lock) demands_[*body.lock].locks.push_back(body.id);
        forEachCounterRead(body, [&](const sim::CounterRange& range) {
            if (range.least == 0 || range.counter == body.lock) return;
            demands_[range.counter].least = std::max(demands_[range.counter].least, range.least);
        });
    });

    std::vector<Rect> ranges;
    world.forEachBody([&](const sim::Body& body) {
        const auto* pickup = std::get_if<Pickup>(body.role.get());
        const auto demand = pickup != nullptr ? demands_.find(sim::counterIdOf(pickup->counter)) : demands_.end();
        if (demand == demands_.end()) return;
        int& smallest = demand->second.smallestAmount;
        smallest = smallest == 0 ? pickup->amount : std::min(smallest, pickup->amount);
        pickups_.push_back({&body, demand->first});
        ranges.push_back(rangeOf(world, body));
        all_ = ranges.size() == 1 ? ranges.back() : united(all_, ranges.back());
    });
    std::erase_if(demands_, [](const auto& demand) { return demand.second.smallestAmount == 0; });
    index_ = RectIndex(ranges);
}

double PickupGuide::shortfallIn(const sim::State& state) const {
    double pickups = 0;
    for (const auto& [counter, demand] : demands_)
        pickups += static_cast<double>(shortfallOf(state, counter)) / demand.smallestAmount;
    return pickups;
}

/// Looks in ever larger squares round the hero.
std::optional<double> PickupGuide::distanceIn(const sim::State& state) const {
    std::set<sim::CounterId> wanted;
    for (const auto& [counter, demand] : demands_)
        if (shortfallOf(state, counter) > 0) wanted.insert(counter);
    if (wanted.empty()) return std::nullopt;

    const Vec2 hero = sim::heroBox(world_.hero(), state.hero.feet).centre();
    const double furthest = distance(hero, all_.centre()) + length(all_.size());
    std::optional<double> nearest;
    for (double radius = 4 * length(world_.hero().size);; radius *= 3) {
        index_.query(grown(rectAround(hero, {}), radius), [&](std::uint32_t index) {
            const auto& [pickup, counter] = pickups_[index];
            if (!wanted.contains(counter) || state.gone.contains(pickup->id)) return;
            const sim::Pose pose = sim::poseOf(world_, state, *pickup);
            const double away = distance(hero, pose.apply(pickup->box.centre()));
            if (pose.present) nearest = std::min(nearest.value_or(away), away);
        });
        if ((nearest && *nearest <= radius) || radius > furthest) return nearest;
    }
}

std::int64_t PickupGuide::shortfallOf(const sim::State& state, sim::CounterId counter) const {
    const Demand& demand = demands_.at(counter);
    const auto isShut = [&](sim::BodyId lock) { return !state.gone.contains(lock); };
    const std::int64_t wanted = demand.least + std::count_if(demand.locks.begin(), demand.locks.end(), isShut);
    return std::max<std::int64_t>(0, wanted - state.counters[counter].value);
}

}  // namespace ledge::solver
