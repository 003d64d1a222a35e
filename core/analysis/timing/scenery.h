#pragma once

#include <cstdint>

#include "analysis/timing/keyframes.h"
#include "sim/world.h"

namespace ledge {

/// Steps with the hero out of play: it stays where it is, sets nothing off, and never dies to reset the level.
void stepWithoutHero(const sim::World& world, sim::State& state);

/// The level running by itself from some state on, as it does while it is edited.
class Scenery {
public:
    /// From `state`, with the hero put back at the spawn.
    Scenery(const sim::World& world, const sim::State& state);

    std::int64_t firstTick() const { return keyframes_.first().tick; }
    /// The first state for an earlier tick.
    const sim::State& goTo(std::int64_t tick);

private:
    sim::World world_;
    sim::State now_;
    Keyframes keyframes_;
};

}  // namespace ledge
