#pragma once

#include "sim/tick.h"

namespace ledge::sim {

/// A prop that the hero drives sideways on this tick.
struct Shove {
    BodyId prop = BodyId::none;
    double way = 1;       // 1 is right
    double speed = 0;     // px/s that way, in level coordinates
    bool rammed = false;  // a platform is behind the hero, so the prop's weight does not matter
};

using Shoves = InlineVector<Shove, 4>;

/// The prop that the hero walked into on the last tick, and those that a platform is about to push it into. Moving
/// these first is what keeps a loose crate from being an anvil to be crushed on.
Shoves shovesOf(const Tick& tick);

/// Of the hero's top speed. Walking pushes no prop faster.
constexpr double fastestShove = 0.6;

}  // namespace ledge::sim
