#pragma once

#include "sim/tick.h"

namespace ledge::sim {

enum class JumpKind : std::uint8_t { none, ground, stroke, wall, air };

/// The jump that a press would make. One from a ladder or in coyote time counts as from the ground.
JumpKind jumpOpenTo(const Medium& medium, const Hero& hero);

/// Whether down with jump would drop the hero through a one-way top. That need not be its support, if it is wedged.
bool canDrop(const World& world, const State& state);

/// Whether letting go of the jump button would cut the hero's rise short.
inline bool releaseCutsRise(const Hero& hero) { return hero.rise == Rise::held || hero.rise == Rise::eased; }

/// Throws a hero who has stomped that many px up. It gets back its air jumps and its dash.
void rebound(const Tick& tick, double height);

/// A spring, a drop through a one-way top, and every kind of jump.
void jumpOrDrop(const Tick& tick);

}  // namespace ledge::sim
