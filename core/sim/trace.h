#pragma once

#include <span>
#include <string>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

/// Covers the whole state and the world that it is of. Hashes compare within one release.
std::uint64_t hashOf(const World& world, const State& state);

/// Sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

/// The JSON object that `ledge run` prints for a tick, without a line end.
std::string traceLine(const World& world, const State& state, std::span<const Body* const> watched);

/// What a line says of the whole game, of which the state's level may be only a part.
struct GameProgress {
    std::int64_t tick = 0;
    bool finished = false;
    std::uint64_t hash = 0;
    std::string_view level = {};             // as a project lists it
    std::span<const std::string> kept = {};  // counters that may have come from other levels
};

std::string traceLine(const World& world, const State& state, std::span<const Body* const> watched,
                      const GameProgress& game);

std::string_view nameOf(HeroState state);
std::string_view nameOf(EventType type);
std::string_view nameOf(DeathCause cause);

}  // namespace ledge::sim
