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

std::string_view nameOf(HeroState state);
std::string_view nameOf(EventType type);
std::string_view nameOf(DeathCause cause);

}  // namespace ledge::sim
