#pragma once

#include <ledge/state.h>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge {

struct State::Content {
    sim::World world;
    sim::State state;
    sim::State before = state;  // the last step

    /// Takes the world that the state has been made for. No step led here, so nothing has a speed until the next.
    void settleIn(const sim::World& other) {
        world = other;
        before = state;
    }
};

}  // namespace ledge
