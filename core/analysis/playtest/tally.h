#pragma once

#include <map>

#include "analysis/playtest/playtest.h"
#include "sim/state.h"

namespace ledge {

/// Counts how runs have ended.
class Tally {
public:
    /// The world must outlive it.
    explicit Tally(const sim::World& world) : world_(&world) {}

    void add(const sim::State& end);
    void add(const Tally& other);

    /// Sets all of a playtest but its jumps.
    void fillIn(Playtest& playtest) const;

private:
    void addDeaths(const DeathSpot& deaths);
    std::int64_t clearTicksAt(std::int64_t rank) const;

    const sim::World* world_;
    std::int64_t runs_ = 0;
    std::int64_t cleared_ = 0;
    std::map<std::int64_t, std::int64_t> clears_;  // how many took each number of ticks
    std::vector<DeathSpot> deaths_;
};

}  // namespace ledge
