#pragma once

#include <optional>

#include "sim/pose.h"
#include "sim/props/prop_states.h"
#include "sim/props/shoving.h"

namespace ledge::sim {

/// A prop that takes part in this tick.
struct Awake {
    const Body* body = nullptr;
    PropState state;
    Rect area = {};  // all that it can get to by itself in the tick
    std::optional<Shove> shove = {};

    Pose pose() const { return {body->position, state.offset, state.angle}; }
    Vec2 centre() const { return body->position + state.offset; }
};

/// Two things that pressed on each other at the end of a tick.
struct Pressure {
    std::size_t prop = 0;                  // a position in the island
    const Body* other = nullptr;           // null for the hero
    std::optional<std::size_t> otherProp;  // its position, if that is a prop
    Vec2 normal;                           // the way in which `prop` is pushed
    double force = 0;
};

}  // namespace ledge::sim
