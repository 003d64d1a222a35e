#pragma once

#include "sim/tick.h"

namespace ledge::sim {

/// From a death to the respawn.
constexpr double secondsDead = 0.5;

void die(const World& world, State& state, DeathCause cause, BodyId killer);

/// The middle of the bottom edge of the last checkpoint, or else of the arrival, as it now lies; or else the spawn.
Vec2 respawnPointOf(const World& world, const State& state);

/// Makes a respawn go back to this checkpoint, with the counters and what is gone as they are now.
void saveAt(State& state, BodyId checkpoint);

/// Starts a life at the respawn point, from what was saved. Props and triggered platforms are as they started.
void beginLife(const World& world, State& state);
/// The same with the counters and what is gone as they are now, as on arriving from another level.
void beginLifeAsItIs(const World& world, State& state);

void awaitRespawn(const Tick& tick);

}  // namespace ledge::sim
