#pragma once

#include "sim/hero/zones.h"
#include "sim/tick.h"

namespace ledge::sim {

/// px. A wall this near can be jumped from, so pressing away a moment early does not lose the jump.
constexpr double wallReach = 1;

/// Takes the hero off its support or its ladder, with coyote time.
void walkOff(const Tick& tick);

/// Gives a rider or a climber the velocity that the point under its feet has on this tick, or lets go of it if its
/// platform has leapt or gone.
void feelSupport(const Tick& tick);

/// Carries, pushes and moves the hero against everything near, finds its support, and notes what it touched.
/// Returns the props that ran into it.
InlineVector<BodyId, 8> moveHero(const Tick& tick, Touches& touches);

}  // namespace ledge::sim
