#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "sim/game.h"

namespace ledge::solver {

/// The goals of a level that lead to one place.
struct Exit {
    std::optional<sim::Entrance> to;  // none where the way ends
    std::vector<sim::BodyId> goals = {};
};

/// What one level does with one kept counter.
struct CounterUse {
    std::set<std::int64_t> thresholds = {};  // the values at which a condition or a lock changes its answer
    std::set<std::int64_t> ceilings = {};  // the values just below those of conditions, which may harm as well as help
    bool isSwitched = false;
    std::vector<sim::BodyId> locks = {};
    std::map<sim::BodyId, std::int64_t> pickups = {};  // with their amounts

    bool isRead() const { return !thresholds.empty(); }
    bool isRaised() const { return isSwitched || !pickups.empty(); }
    bool isWritten() const { return isRaised() || !locks.empty(); }
    /// The most that the level can add.
    std::int64_t supply() const;
    /// With this much or more, the level plays the same.
    std::int64_t enough() const;
};

/// A kept counter that some level raises.
struct KeptCounter {
    sim::CounterId id = {};
    bool isTimed = false;  // it may be brought with a timer running
};

/// A number for each of a map's `counters`.
using Amounts = std::vector<std::int64_t>;

/// How the levels of a game are linked, and what each does with the kept counters. It takes every goal to be in reach.
class GameMap {
public:
    /// The game must outlive it.
    explicit GameMap(const sim::Game& game);

    const sim::Game& game() const { return game_; }
    std::size_t levelCount() const { return levels_.size(); }
    const std::vector<Exit>& exitsOf(std::size_t level) const { return levels_[level].exits; }
    /// Those that goals lead to, and the game's start. The spawn, if there is no other.
    std::vector<sim::Entrance> entrancesOf(std::size_t level) const;
    /// Whether one link or a chain of them leads from the one to the other.
    bool leadsTo(std::size_t from, std::size_t to) const;

    const std::vector<KeptCounter>& counters() const { return counters_; }
    /// `counter` is a place among those.
    const CounterUse& useOf(std::size_t level, std::size_t counter) const { return levels_[level].uses[counter]; }
    /// Whether another body of the level rides on this one, or leads to it.
    bool isNeeded(std::size_t level, sim::BodyId body) const { return levels_[level].needed.contains(body); }

    /// With this much or more on entering the level, it and all that follow play the same. 0 if none reads the counter.
    std::int64_t enoughFrom(std::size_t level, std::size_t counter) const;
    /// Those of the level and of all that follow.
    std::set<std::int64_t> ceilingsFrom(std::size_t level, std::size_t counter) const;
    /// The most that the levels which lead to it can add. For one that play never gets to, all levels count.
    Amounts supplyBefore(std::size_t level) const;

private:
    struct LevelMap {
        std::vector<Exit> exits = {};
        std::vector<CounterUse> uses = {};
        std::set<sim::BodyId> needed = {};
    };

    void findCounters();
    std::vector<Exit> findExits(std::size_t level) const;
    void noteUses(const sim::World& world, const sim::Body& body, LevelMap& level) const;

    const sim::Game& game_;
    std::vector<KeptCounter> counters_;  // in order of id
    std::vector<LevelMap> levels_;
    mutable std::map<std::size_t, std::vector<bool>> ledTo_;  // from each level that has been asked about
};

}  // namespace ledge::solver
