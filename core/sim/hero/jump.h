#pragma once

#include "sim/tick.h"

namespace ledge::sim {

enum class JumpKind : std::uint8_t { none, ground, wall, air };

/// The jump that a press would make. One in coyote time counts as from the ground.
JumpKind jumpOpenTo(const HeroSettings& settings, const Hero& hero);

/// Whether down with jump would drop the hero through a one-way top. That need not be its support, if it is wedged.
bool canDrop(const World& world, const State& state);

/// Whether letting go of the jump button would cut the hero's rise short.
inline bool releaseCutsRise(const Hero& hero) { return hero.rise == Rise::held || hero.rise == Rise::eased; }

/// Every way of taking off: a spring, a drop through a one-way top, and a ground, coyote, wall or air jump.
void jumpOrDrop(const Tick& tick);

}  // namespace ledge::sim
