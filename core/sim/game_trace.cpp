#include "sim/game_trace.h"

#include "geometry/hasher.h"
#include "sim/game_members.h"
#include "sim/trace.h"

namespace ledge::sim {

std::uint64_t hashOf(const Game& game, const Visit& visit, const State& state) {
    const std::uint64_t ofLevel = hashOf(game.world(visit.level), state);
    if (game.isLoneLevel()) return ofLevel;
    Hasher hasher;
    hasher.add(game.fingerprint(), ofLevel);
    forEachScalar(visit, [&](auto scalar) { hasher.add(scalar); });
    return hasher.result();
}

std::string traceLine(const Game& game, const GameState& now, std::span<const Body* const> watched) {
    const Project& project = game.project();
    return traceLine(worldOf(game, now), now.state, watched,
                     {.tick = now.tick(),
                      .finished = isFinished(game, now),
                      .hash = hashOf(game, now),
                      .level = game.isLoneLevel() ? std::string_view() : project.levels[now.visit.level],
                      .kept = project.keep});
}

}  // namespace ledge::sim
