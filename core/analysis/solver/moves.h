#pragma once

#include "analysis/solver/resolution.h"
#include "sim/state.h"

// What is worth pressing, and for how long. The simulation says which buttons would do something.
namespace ledge::solver {

/// Buttons to hold until the next choice.
struct Move {
    Buttons buttons;
    Buttons fresh = {};  // those of them that must be let go first, if they are held already
};

using Moves = sim::InlineVector<Move, 12>;

/// Walking, climbing and waiting; in the air, steering. Each comes with and without what is worth holding, such as a
/// jump.
Moves steeringMoves(const sim::World& world, const sim::State& state);

/// The jumps, drops, dashes and ways into ladders and portals that are open to the hero just now, with each way of
/// steering.
Moves pressingMoves(const sim::World& world, const sim::State& state);

/// What to hold for a tick so that the move can be made on the next. None if it can be made at once.
std::optional<Buttons> releaseBefore(const Move& move, const sim::Hero& hero);

/// The buttons without those that have done their work.
Buttons sustained(const sim::World& world, const sim::State& state, Buttons buttons);

/// Holds the buttons until the next moment at which a choice is made. Returns how many ticks that took.
int playUntilChoice(const sim::World& world, const Resolution& resolution, sim::State& state, Buttons buttons);

}  // namespace ledge::solver
