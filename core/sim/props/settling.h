#pragma once

#include <span>

#include "sim/props/awake.h"
#include "sim/tick.h"

namespace ledge::sim {

/// Works out what carries each prop of an island that has just moved, and parks them all once they have come to rest.
/// `earlier` holds the props as they were before the move.
void settleIsland(const Tick& tick, std::span<Awake> props, std::span<const Awake> earlier,
                  std::span<const Pressure> pressures);

}  // namespace ledge::sim
