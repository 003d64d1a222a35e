#pragma once

#include <span>

#include "sim/props/awake.h"
#include "sim/tick.h"

namespace ledge::sim {

/// The props that were awake, those that something disturbs on this tick, and all that these can touch; in order of id.
std::vector<Awake> wakeProps(const Tick& tick, std::span<const BodyId> runIntoHero);

}  // namespace ledge::sim
