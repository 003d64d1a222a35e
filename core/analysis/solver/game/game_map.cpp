#include "analysis/solver/game/game_map.h"

#include <algorithm>

#include "analysis/solver/world_parts.h"
#include "sim/by_id.h"

namespace ledge::solver {

std::int64_t CounterUse::supply() const {
    std::int64_t sum = isSwitched ? 1 : 0;
    for (const auto& [pickup, amount] : pickups) sum += amount;
    return sum;
}

std::int64_t CounterUse::enough() const { return (isRead() ? *thresholds.rbegin() : 1) + std::ssize(locks); }

GameMap::GameMap(const sim::Game& game) : game_(game), levels_(game.levels().size()) {
    findCounters();
    for (std::size_t index = 0; index < levels_.size(); ++index) {
        LevelMap& level = levels_[index];
        level.exits = findExits(index);
        level.uses.resize(counters_.size());
        if (counters_.empty()) continue;
        const sim::World& world = game.world(index);
        world.forEachBody([&](const sim::Body& body) { noteUses(world, body, level); });
        for (CounterUse& use : level.uses) std::ranges::sort(use.locks);
    }
}

void GameMap::findCounters() {
    for (const sim::CounterId id : game_.kept()) {
        KeptCounter counter{id};
        bool isRaised = false;
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            const std::span written = game_.world(level).counters();
            const sim::CounterInfo* info = sim::findById(written, id);
            isRaised = isRaised || (info != nullptr && info->isRaised);
            counter.isTimed = counter.isTimed || (info != nullptr && info->isBrief);
        }
        if (isRaised) counters_.push_back(counter);
    }
}

std::vector<Exit> GameMap::findExits(std::size_t level) const {
    std::set<sim::BodyId> goals;
    game_.world(level).forEachBody([&](const sim::Body& body) {
        if (body.can.finishes) goals.insert(body.id);
    });
    std::vector<Exit> exits;
    for (const sim::BodyId goal : goals) {
        const std::optional<sim::Entrance> to = game_.entranceFrom(level, goal);
        const auto known = std::ranges::find(exits, to, &Exit::to);
        (known != exits.end() ? *known : exits.emplace_back(Exit{to})).goals.push_back(goal);
    }
    return exits;
}

void GameMap::noteUses(const sim::World& world, const sim::Body& body, LevelMap& level) const {
    const auto useFor = [&](sim::CounterId id) -> CounterUse* {
        const KeptCounter* counter = sim::findById(counters_, id);
        return counter != nullptr ? &level.uses[static_cast<std::size_t>(counter - counters_.data())] : nullptr;
    };
    forEachBodyNeeded(world, body, [&](const sim::Body& needed) { level.needed.insert(needed.id); });
    forEachCounterRead(body, [&](const sim::CounterRange& range) {
        CounterUse* use = useFor(range.counter);
        if (use == nullptr) return;
        const std::int64_t threshold = std::max<std::int64_t>(range.least, 1);
        use->thresholds.insert(threshold);
        if (body.when || body.runsWhile) use->ceilings.insert(threshold - 1);
    });
    forEachCounterWritten(*body.role, [&](std::string_view /*field*/, const std::string& name) {
        CounterUse* use = useFor(sim::counterIdOf(name));
        if (use == nullptr) return;
        if (const auto* pickup = std::get_if<Pickup>(body.role.get()))
            use->pickups[body.id] = pickup->amount;
        else if (body.lock)
            use->locks.push_back(body.id);
        else
            use->isSwitched = true;
    });
}

std::vector<sim::Entrance> GameMap::entrancesOf(std::size_t level) const {
    std::vector<sim::Entrance> entrances;
    if (level == 0) entrances.emplace_back();
    for (const LevelMap& from : levels_)
        for (const Exit& exit : from.exits)
            if (exit.to && exit.to->level == level && std::ranges::count(entrances, *exit.to) == 0)
                entrances.push_back(*exit.to);
    if (entrances.empty()) entrances.push_back({level});
    return entrances;
}

bool GameMap::leadsTo(std::size_t from, std::size_t to) const {
    const auto [entry, isNew] = ledTo_.try_emplace(from, levels_.size(), false);
    std::vector<bool>& isLedTo = entry->second;
    for (std::vector<std::size_t> waiting(isNew ? 1 : 0, from); !waiting.empty();) {
        const std::size_t level = waiting.back();
        waiting.pop_back();
        for (const Exit& exit : levels_[level].exits) {
            if (!exit.to || isLedTo[exit.to->level]) continue;
            isLedTo[exit.to->level] = true;
            waiting.push_back(exit.to->level);
        }
    }
    return isLedTo[to];
}

std::int64_t GameMap::enoughFrom(std::size_t level, std::size_t counter) const {
    std::int64_t highest = 0;
    std::int64_t locks = 0;
    for (std::size_t later = 0; later < levels_.size(); ++later) {
        const CounterUse& use = useOf(later, counter);
        if (!use.isRead() || (later != level && !leadsTo(level, later))) continue;
        highest = std::max(highest, *use.thresholds.rbegin());
        locks += std::ssize(use.locks);
    }
    return highest + locks;
}

std::set<std::int64_t> GameMap::ceilingsFrom(std::size_t level, std::size_t counter) const {
    std::set<std::int64_t> ceilings;
    for (std::size_t later = 0; later < levels_.size(); ++later)
        if (const CounterUse& use = useOf(later, counter); use.isRead() && (later == level || leadsTo(level, later)))
            ceilings.insert(use.ceilings.begin(), use.ceilings.end());
    return ceilings;
}

Amounts GameMap::supplyBefore(std::size_t level) const {
    const bool isLinked = level == 0 || leadsTo(0, level);
    Amounts supply(counters_.size());
    for (std::size_t counter = 0; counter < counters_.size(); ++counter)
        for (std::size_t earlier = 0; earlier < levels_.size(); ++earlier)
            if (const CounterUse& use = useOf(earlier, counter);
                use.isRaised() && (!isLinked || leadsTo(earlier, level)))
                supply[counter] += use.supply();
    return supply;
}

}  // namespace ledge::solver
