#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "sim/state.h"
#include "sim/world.h"

namespace ledge::sim {

/// Says which things read which counters, so that a tick need visit only those whose counters have changed. The things
/// are known by number.
class CounterReaders {
public:
    using Reading = std::pair<CounterId, std::uint32_t>;

    CounterReaders() = default;
    CounterReaders(const World& world, std::vector<Reading> readings);

    /// Visits the readers of each counter or clock that conditions see otherwise in the two states. One that reads
    /// several comes once for each.
    void forEachAffected(const World& world, const State& before, const State& after,
                         FunctionRef<void(std::uint32_t)> visit) const;

private:
    std::vector<Reading> readings_;  // in order
    std::vector<CounterId> clocks_;  // those that are read
};

}  // namespace ledge::sim
