#pragma once

#include <optional>

#include "analysis/tuning/spot.h"
#include "level/replay.h"

namespace ledge::tuning {

enum class Extent : std::uint8_t {
    flight,  // from the surface that the jump leaves to the one that it lands on
    stretch  // from the firm ground before those to the firm ground after them
};

/// The spot of the jump that a way from the spawn makes on that tick. None if the way has no such tick, or the level is
/// too large to search.
std::optional<Spot> spotOfJump(const sim::World& world, const Replay& way, std::int64_t tick, Extent extent);

}  // namespace ledge::tuning
