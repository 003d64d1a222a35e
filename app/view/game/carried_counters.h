#pragma once

#include "sim/game.h"
#include "view/paint/counter_bar.h"

namespace ledge {

/// The kept counters that only other levels' pickups fill, with pictures that can be drawn in this one.
std::vector<CarriedCounter> countersCarriedInto(const sim::Game& game, std::size_t level);

}  // namespace ledge
