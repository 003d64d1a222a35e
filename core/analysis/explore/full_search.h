#pragma once

#include "analysis/explore/reach.h"
#include "analysis/solver/search.h"

namespace ledge::explorer {

enum class Finding : std::uint8_t {
    way,
    noWay,    // every situation has been tried
    tooLong,  // it may tell if it is given more ticks
    noTelling
};

struct FullSearchLimits {
    std::int64_t ticks = 0;
    std::size_t memory = 0;  // bytes
};

/// Tries every move at every moment from a state, and from every respawn that can follow. `reach` is that state's. A
/// way ends in a goal, or in any state that passes `ends`, which is asked about deaths and goals too. Its states
/// leave out the platforms that the hero has not been near.
Finding searchThroughDeaths(const RespawnWorld& world, const Reach& reach, const sim::State& start,
                            const solver::StateTest& ends, FullSearchLimits limits, Effort& effort);

}  // namespace ledge::explorer
