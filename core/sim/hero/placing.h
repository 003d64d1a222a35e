#pragma once

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

enum class KeepOutOf : std::uint8_t { solids, everySurface };

/// Puts the hero at the nearest free place to `feet`, standing if that is on a surface. Its speeds are left alone.
void placeHero(const World& world, State& state, Vec2 feet, KeepOutOf keepOutOf);

}  // namespace ledge::sim
