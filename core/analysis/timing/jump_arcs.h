#pragma once

#include <vector>

#include "analysis/timing/jump.h"

namespace ledge {

struct JumpArc {
    Jump jump;
    std::vector<Vec2> feet;             // on each tick, from the take-off
    std::vector<std::size_t> arrivals;  // the places in `feet` that a portal put the hero at
    sim::State end;                     // landed, dead, finished or still in the air after `longestFlight`
};

/// The standard jumps of a standing hero, in their order. On a ladder, there are no running ones.
std::vector<JumpArc> jumpArcs(const sim::World& world, const sim::State& standing);

}  // namespace ledge
