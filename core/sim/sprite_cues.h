#pragma once

#include "sim/state.h"
#include "sim/world.h"
#include "sprites/animator.h"

// What a sprite shows follows from one state alone, so it is the same however that state was reached.
namespace ledge::sim {

/// 1 is right. A runner faces the way it goes, and one that slides down a wall faces that.
int facingOf(const Hero& hero);

SpriteCue heroCueOf(const World& world, const State& state);

/// It holds the name of the body's animation, so it must not outlive the body.
SpriteCue cueOf(const World& world, const State& state, const Body& body);

}  // namespace ledge::sim
