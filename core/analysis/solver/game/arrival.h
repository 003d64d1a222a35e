#pragma once

#include "analysis/solver/game/game_map.h"
#include "sim/game_state.h"

namespace ledge::solver {

/// All that a visit to a level depends on.
struct Arrival {
    sim::Entrance entrance;
    std::vector<sim::Counter> counters = {};  // those that are not 0, in order of id
    std::vector<sim::BodyId> gone = {};

    std::int64_t valueOf(sim::CounterId counter) const;
};

/// Tick 0 of the visit.
sim::State startOf(const sim::Game& game, const Arrival& arrival);

/// Of a game on the tick on which it has entered a level.
Arrival arrivalOf(const sim::GameState& arrived);

/// Leaves out what makes no difference to the level or to what can be fetched from it, so that one search of the level
/// serves many visits. A counter that only pickups change there starts from 0.
Arrival simplified(const GameMap& map, const Arrival& arrival);

/// Between them these play like every arrival there with at most those amounts, whatever earlier visits have taken.
/// The first brings nothing. None if they would be too many, or if the level reads a counter whose timer may be
/// running.
std::optional<std::vector<Arrival>> everyArrival(const GameMap& map, sim::Entrance entrance, const Amounts& most);

}  // namespace ledge::solver
