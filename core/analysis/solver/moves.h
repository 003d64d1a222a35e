#pragma once

#include "analysis/solver/resolution.h"
#include "sim/state.h"

// What is worth pressing, and for how long.
namespace ledge::solver {

struct Move {
    Buttons buttons;
    bool pressesJump = false;  // afresh, rather than keeping it held
};

using Moves = sim::InlineVector<Move, 8>;

/// Walking and waiting; in the air, steering and letting go of the jump.
Moves steeringMoves(const sim::Hero& hero);

/// The jumps, drops and dashes that the hero can make just now.
Moves leapingMoves(const sim::World& world, const sim::Hero& hero);

/// The buttons without those that have done their work.
Buttons sustained(Buttons buttons, const sim::Hero& hero);

/// Holds the buttons until the next moment at which a choice is made. Returns how many ticks that took.
int playUntilChoice(const sim::World& world, const Resolution& resolution, sim::State& state, Buttons buttons);

}  // namespace ledge::solver
