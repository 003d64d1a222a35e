#pragma once

#include "sim/state.h"
#include "sim/world.h"

// Which buttons would do something just now, besides steering. The solver tries these and no others, so that it need
// not know the rules of jumping and dashing. A test steps with every other button to show that none is missing.
namespace ledge::sim {

using Presses = InlineVector<Buttons, 8>;

/// Each set of buttons that would start something if it were freshly pressed on the next tick.
Presses usefulPresses(const World& world, const State& state);

/// Which of up and down would take hold of a ladder, or go through a portal that the hero is in.
Buttons waysIn(const World& world, const State& state);

/// Whether up would climb, take hold of a ladder or go through a portal.
bool upHasUse(const World& world, const State& state);

/// The buttons that do something for as long as they stay held.
Buttons usefulHolds(const World& world, const State& state);

/// Whether the tick between the two gave a hero in the air something new to do.
bool gainedAction(const Hero& before, const Hero& after);

/// Whether the next tick is the last on which something can be done.
bool isLastChance(const Hero& hero);

}  // namespace ledge::sim
