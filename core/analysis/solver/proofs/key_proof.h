#pragma once

#include "geometry/function_ref.h"
#include "sim/state.h"
#include "sim/world.h"

namespace ledge::solver {

/// Whether it can be proved that every goal waits for more of some counter than the hero can get.
///
/// The jump graph takes each door to be open. This starts with all of them as the start's counters leave them, and
/// builds the graph again each time that it touches new pickups, switches or locks. Where there are too few keys for
/// the locks, it tries each choice of locks. False if that takes too long, or `goOn` answers false.
bool lacksKeys(const sim::World& world, const sim::State& start, FunctionRef<bool()> goOn);

}  // namespace ledge::solver
