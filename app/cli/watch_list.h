#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "sim/game.h"

namespace ledge {

/// The objects that `--watch` asks for, in each level of a game.
class WatchList {
public:
    /// `ids` is "all", or has commas between them. Throws an `Error` for one that no level has. The game must outlive
    /// it.
    WatchList(const sim::Game& game, std::string_view ids);

    /// In the order of their ids, so that the output does not depend on how they were asked for.
    std::span<const sim::Body* const> in(std::size_t level) const { return bodies_[level]; }

private:
    void addAll();
    void add(std::string_view id);
    bool isInAnyLevel(std::string_view id) const;

    const sim::Game& game_;
    std::vector<std::vector<const sim::Body*>> bodies_;  // of each level
};

}  // namespace ledge
