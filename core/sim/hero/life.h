#pragma once

#include "sim/tick.h"

namespace ledge::sim {

void die(const World& world, State& state, DeathCause cause, BodyId killer);

/// Starts a life at the respawn point, with props and triggered platforms as they started.
void beginLife(const World& world, State& state);

void awaitRespawn(const Tick& tick);

}  // namespace ledge::sim
