#pragma once

#include <cmath>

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

/// The time that it shows.
inline double secondsOf(const Frame& frame) {
    return lerp(frame.world.secondsAt(frame.before.tick), frame.world.secondsAt(frame.after.tick), frame.share);
}

}  // namespace ledge
