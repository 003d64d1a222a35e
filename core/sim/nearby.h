#pragma once

#include "sim/pose.h"

namespace ledge::sim {

/// In order of id.
using Moves = InlineVector<Move, 128>;

/// Replaces `moves` with what is present in the area at some time between the two states. Props are left out.
void gatherScenery(const World& world, const State& before, const State& after, const Rect& area, Moves& moves);

/// The same, with props.
void gatherMoves(const World& world, const State& before, const State& after, const Rect& area, Moves& moves);

using Bodies = InlineVector<const Body*, 64>;

/// The same for the hero's sweep. A zone that cannot turn, and is within its `reach`, is not posed but put in `zones`.
/// What can neither stop, kill nor sense the hero is left out, unless it has a parent.
void gatherRoundHero(const World& world, const State& before, const State& after, const Rect& area, Moves& moves,
                     Bodies& zones);

}  // namespace ledge::sim
