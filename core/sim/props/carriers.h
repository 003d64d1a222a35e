#pragma once

#include <span>

#include "sim/props/awake.h"
#include "sim/tick.h"

// Friction cannot keep a prop on a platform that starts, stops or turns round at once. So each prop knows its carrier,
// the moving platform under it or under its stack, and is given that platform's changes of velocity.
namespace ledge::sim {

/// Whether something that presses on the prop moves otherwise than its carrier on this tick. Only friction moves it
/// then.
bool isScraped(const Tick& tick, const PropState& prop);

/// Gives a prop the change in its carrier's velocity since the last tick, and in a see-saw's turning.
void handOverVelocity(const Tick& tick, Awake& awake);

/// How much of the velocity of a point on a prop its rider does not get. The rider gets all that platforms and belts
/// give the prop, but only so much of its own sliding, tumbling and bouncing.
Vec2 excessOf(const PropState& prop, Vec2 velocity);

/// Works out what holds up and carries each prop of an island that has just moved. `earlier` holds the props as they
/// were before the move.
void findCarriers(const Tick& tick, std::span<Awake> props, std::span<const Awake> earlier,
                  std::span<const Pressure> pressures);

}  // namespace ledge::sim
