#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/game_state.h"

namespace ledge::sim {

/// A state with the one before it, which tells how fast everything is moving.
struct LastStep {
    State before;
    State after;
};

/// Both states, exactly, as bytes that are the same on any machine.
std::vector<std::byte> saveState(const World& world, const LastStep& step);

/// Throws an `Error` if the bytes are damaged, or are not what this release saved for this level. The check is for
/// accidents: it does not stop someone who forges bytes on purpose.
LastStep restoreState(const World& world, std::span<const std::byte> bytes);

/// The last step of a game. Both states are of the visit's level.
struct LastGameStep {
    Visit visit;
    LastStep step;
};

// The same for a game.
std::vector<std::byte> saveState(const Game& game, const LastGameStep& last);
LastGameStep restoreState(const Game& game, std::span<const std::byte> bytes);

}  // namespace ledge::sim
