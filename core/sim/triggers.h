#pragma once

#include "sim/tick.h"

namespace ledge::sim {

/// Moves each triggered platform on by a tick, answering what the hero and the props did on the last.
void advanceTriggered(const Tick& tick);

/// Forgets the triggered platforms that are as they started. Until the tick ends, they are needed to tell
/// where those came from.
void forgetRested(State& state);

/// Its entry in the state, made if need be.
Triggered& triggeredEntry(State& state, BodyId platform);

}  // namespace ledge::sim
