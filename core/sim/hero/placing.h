#pragma once

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

enum class KeepOutOf : std::uint8_t { solids, everySurface };

/// Puts the hero at the nearest free place to `feet`, standing if that is on a surface. Its speeds are left alone.
void placeHero(const World& world, State& state, Vec2 feet, KeepOutOf keepOutOf);

/// Puts a living hero there, at rest. It stands if that is on a surface, and is lifted out of a solid.
void teleport(const World& world, State& state, Vec2 feet);

/// Whether a hero put there would be inside nothing that blocks it.
bool hasRoomAt(const World& world, const State& state, Vec2 feet);

}  // namespace ledge::sim
