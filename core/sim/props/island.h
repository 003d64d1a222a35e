#pragma once

#include <span>

#include "sim/props/awake.h"
#include "sim/tick.h"

namespace ledge::sim {

/// The hero, as a box that no prop can push.
struct HeroBarrier {
    Rect box;          // at the start of the tick
    Vec2 travel = {};  // px in the tick

    Rect area() const { return swept(box, rectBetween({}, travel)); }
};

/// Moves props that may touch one another through a tick, and returns what pressed on them at its end. Box2D cannot
/// save a world, so one is built from the state each tick: that is what lets props rewind exactly.
std::vector<Pressure> simulateIsland(const Tick& tick, std::span<Awake> props, const std::optional<HeroBarrier>& hero,
                                     std::vector<ContactForce>& forces);

}  // namespace ledge::sim
