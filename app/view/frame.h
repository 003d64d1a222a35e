#pragma once

#include "sim/state.h"
#include "sim/world.h"

namespace ledge {

/// A moment to draw: a share of the way from one tick to the next.
struct Frame {
    sim::World world;
    sim::State before;
    sim::State after;
    double share = 1;
};

}  // namespace ledge
