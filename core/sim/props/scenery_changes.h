#pragma once

#include <span>

#include "sim/props/prop_states.h"
#include "sim/tick.h"

// A parked prop is not looked at on every tick, so whatever comes or goes beside it must wake it.
namespace ledge::sim {

/// Visits the parked props beside which a condition has just brought or taken something. Some come more than once.
void forEachPropByChangedScenery(const Tick& tick, FunctionRef<void(const PropState&)> visit);

/// Wakes the props that touch the bodies, which are gone for good. Those among them that are props are lost.
void wakePropsBy(const World& world, State& state, std::span<const BodyId> gone);

/// The same for what has gone on this tick.
void wakePropsByWhatWent(const Tick& tick);

/// Props start parked as the level is at tick 0. After a respawn or an edit, this wakes those whose surroundings are
/// no longer so.
void wakePropsOutOfPlace(const World& world, State& state);

}  // namespace ledge::sim
