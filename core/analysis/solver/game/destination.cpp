#include "analysis/solver/game/destination.h"

#include <algorithm>

namespace ledge::solver {

Destination::Destination(const GameMap& map) : map_(map) { measureDistances(); }

Destination::Destination(const GameMap& map, std::size_t level, WayBack wayBack)
    : map_(map), level_(level), wayBack_(wayBack) {
    measureDistances();
}

/// Breadth first, against the links.
void Destination::measureDistances() {
    distances_.resize(map_.levelCount());
    std::vector<std::vector<std::size_t>> ledFrom(map_.levelCount());
    std::vector<std::size_t> queue;
    for (std::size_t level = 0; level < map_.levelCount(); ++level) {
        for (const Exit& exit : map_.exitsOf(level))
            if (exit.to) ledFrom[exit.to->level].push_back(level);
        if (lastGoalsFrom({level}).empty()) continue;
        distances_[level] = 0;
        queue.push_back(level);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const std::size_t level = queue[next];
        for (const std::size_t earlier : ledFrom[level]) {
            if (distances_[earlier]) continue;
            distances_[earlier] = distances_[level].value_or(0) + 1;
            queue.push_back(earlier);
        }
    }
}

std::vector<sim::BodyId> Destination::lastGoalsFrom(sim::Entrance entrance) const {
    std::vector<sim::BodyId> goals;
    for (const Exit& exit : map_.exitsOf(entrance.level))
        if (level_ ? entrance.level == *level_ : !exit.to)
            goals.insert(goals.end(), exit.goals.begin(), exit.goals.end());
    if (wayBack_ == WayBack::ignored) std::erase(goals, entrance.arrival);
    return goals;
}

std::vector<Exit> Destination::exitsFrom(sim::Entrance entrance) const {
    std::vector<Exit> exits;
    if (std::vector<sim::BodyId> last = lastGoalsFrom(entrance); !last.empty())
        exits.push_back({std::nullopt, std::move(last)});
    for (const Exit& exit : map_.exitsOf(entrance.level))
        if (exit.to && distances_[exit.to->level]) exits.push_back(exit);
    std::ranges::stable_sort(exits, {}, [this](const Exit& exit) {
        return exit.to ? distances_[exit.to->level].value_or(0) + 1 : std::size_t{0};
    });
    return exits;
}

}  // namespace ledge::solver
