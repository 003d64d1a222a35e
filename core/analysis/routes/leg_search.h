#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "analysis/routes/planning.h"

namespace ledge::routes {

struct LegSearchResult {
    std::optional<std::vector<Leg>> legs;
    double leastMark = std::numeric_limits<double>::infinity();  // of the places that it got to: see `Bearing`
};

/// Looks for the legs that a player would take from a state to a goal, or to a rest with a mark under `mark`. Each is
/// recorded and centred. It gives up after trying about that many ticks.
///
/// It works in *stages*, each of which ends at a landing further along the known ways. Within a stage it tries the
/// cheapest legs first. It goes straight on from a stage that cost little, and comes back for another way through it
/// only if those after it cost more.
LegSearchResult searchLegs(Planning& planning, const sim::State& start, double mark, std::int64_t mostTicks);

}  // namespace ledge::routes
