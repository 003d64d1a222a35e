#pragma once

#include <span>
#include <string>

#include "sim/game_state.h"

// As in trace.h, for a game. A lone level has the same hashes and lines as it has there.
namespace ledge::sim {

std::uint64_t hashOf(const Game& game, const Visit& visit, const State& state);
inline std::uint64_t hashOf(const Game& game, const GameState& now) { return hashOf(game, now.visit, now.state); }

/// `watched` are bodies of the level that the hero is in.
std::string traceLine(const Game& game, const GameState& now, std::span<const Body* const> watched);

}  // namespace ledge::sim
