#pragma once

#include "sim/hero/placing.h"
#include "sim/state.h"
#include "sim/world.h"

// What a game or the editor may do to a state between ticks, besides `teleport`.
namespace ledge::sim {

/// Throws the hero into the air at that velocity, px/s.
void launch(State& state, Vec2 velocity);

void kill(const World& world, State& state);

/// Makes any body gone, with its descendants, as a pickup is when it is collected.
void remove(const World& world, State& state, BodyId body);

/// Stops its timer, if it has one. It must not be a clock.
void setCounter(State& state, CounterId counter, std::int64_t value);

/// Sets a triggered platform off as if it had been boarded or switched.
void trigger(const World& world, State& state, BodyId platform);

/// Makes a state of `before` fit the edited world `after`: a rider stays on its platform, the hero is freed from
/// any overlap, and what was removed or changed is forgotten. If the two play alike, nothing changes.
void adapt(const World& before, const World& after, State& state);

}  // namespace ledge::sim
