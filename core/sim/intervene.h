#pragma once

#include "sim/state.h"
#include "sim/world.h"

// What a game or the editor may do to a state between ticks.
namespace ledge::sim {

/// Puts a living hero there, at rest. It stands if that is on a surface, and is lifted out of a solid.
void teleport(const World& world, State& state, Vec2 feet);

/// Throws the hero into the air at that velocity, px/s.
void launch(State& state, Vec2 velocity);

void kill(const World& world, State& state);

/// Sets a triggered platform off as if it had been boarded or switched.
void trigger(const World& world, State& state, BodyId platform);

/// Makes a state of `before` fit the edited world `after`: a rider stays on its platform, the hero is freed from
/// any overlap, and what was removed or changed is forgotten.
void adapt(const World& before, const World& after, State& state);

}  // namespace ledge::sim
