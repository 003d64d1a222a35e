#pragma once

#include "analysis/solver/game/game_map.h"

namespace ledge::solver {

/// Whether the goal that the hero arrives in counts as a way out of a level.
enum class WayBack : bool { ignored, counts };

/// Where a way through a game is to end: at the game's end, or at a goal of one level.
class Destination {
public:
    /// The game's end. The map must outlive it.
    explicit Destination(const GameMap& map);
    Destination(const GameMap& map, std::size_t level, WayBack wayBack);

    /// How many links lie between that level and one in which the way can end. None if no chain of them leads there.
    std::optional<std::size_t> distanceFrom(std::size_t level) const { return distances_[level]; }

    /// The goals that end the way for a hero who came in there.
    std::vector<sim::BodyId> lastGoalsFrom(sim::Entrance entrance) const;
    /// The exit that those make, and then the others that may lead to the destination, nearest first.
    std::vector<Exit> exitsFrom(sim::Entrance entrance) const;

private:
    void measureDistances();

    const GameMap& map_;
    std::optional<std::size_t> level_;
    WayBack wayBack_ = WayBack::counts;
    std::vector<std::optional<std::size_t>> distances_;
};

}  // namespace ledge::solver
