#pragma once

#include "sim/pose.h"

namespace ledge::sim {

/// In order of id.
using Moves = InlineVector<Move, 64>;

/// Replaces `moves` with what is present in the area at some time between the two states. Props are left out.
void gatherScenery(const World& world, const State& before, const State& after, const Rect& area, Moves& moves);

/// The same, with props.
void gatherMoves(const World& world, const State& before, const State& after, const Rect& area, Moves& moves);

}  // namespace ledge::sim
