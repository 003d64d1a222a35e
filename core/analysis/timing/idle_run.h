#pragma once

#include <cstdint>
#include <map>

#include "analysis/timing/keyframes.h"
#include "sim/world.h"

namespace ledge {

/// Steps with the hero out of play: it stays where it is, sets nothing off, and never dies to reset the level.
/// The platform `ridden` acts as if the hero stood on it.
void stepWithoutHero(const sim::World& world, sim::State& state, sim::BodyId ridden = sim::BodyId::none);

/// The level running by itself from some state on, as it does while it is edited. A triggered platform that comes to
/// rest away from where it starts, as an elevator does, is put back there a moment later.
class IdleRun {
public:
    /// From `state`, with the hero put back at the spawn. The platform `ridden` bears its weight for a moment.
    IdleRun(const sim::World& world, const sim::State& state, sim::BodyId ridden = sim::BodyId::none);

    std::int64_t firstTick() const { return keyframes_.firstTick(); }
    /// The first state for an earlier tick.
    const sim::State& goTo(std::int64_t tick);

private:
    bool canSkip() const;
    void step();

    sim::World world_;
    sim::BodyId ridden_;
    sim::State now_;
    Keyframes keyframes_;
    std::map<sim::BodyId, std::int64_t> restedAt_;  // tick; with no hero about, a platform comes to rest only once
};

}  // namespace ledge
