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
    bool wasParked = false;
    bool runsIntoHero = false;
    bool driven = false;  // the hero, a belt or a turning platform is at work on it, so it must stay awake
    bool fixed = false;   // it stays buried, and takes part only as something for the others to lie on

    Pose pose() const { return {body->position, state.offset, state.angle}; }
    Vec2 centre() const { return body->position + state.offset; }
    /// px/s at which its spin moves its corners.
    double rimSpeed() const { return toRadians(std::abs(state.spin)) * length(body->box.size()) / 2; }
};

/// Two things that touched at the end of a tick.
struct Pressure {
    std::size_t prop = 0;                  // a position in the island
    const Body* other = nullptr;           // null for the hero
    std::optional<std::size_t> otherProp;  // its position, if that is a prop
    Vec2 normal;                           // the way in which `prop` is pushed
    double force = 0;                      // may be none
    double left = 0;                       // px from the prop's centre to where they touch
    double right = 0;
    double depth = 0;  // px by which they overlap

    bool holdsUp() const { return normal.y <= -0.3; }
    bool bearsDown() const { return normal.y > 0.7; }
};

}  // namespace ledge::sim
