#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "analysis/routes/planning.h"

namespace ledge::routes {

/// How far a player thinks ahead.
struct Foresight {
    std::int64_t ticks = 0;  // that a search may try
    int stages = 0;          // after which it makes do without a rest
};

struct LegSearchResult {
    std::vector<Leg> legs;  // to the furthest place that it got to, if that is further than the start
    bool isComplete = false;
    std::vector<Leg> retreat;  // the cheapest legs to another floor on a known way that is safe, however far back
    double leastMark = std::numeric_limits<double>::infinity();  // of the places that it got to: see `Bearing`
};

/// Looks for the legs that a player would take from a state to a goal, or to a rest with a mark under `mark`. Each is
/// recorded and centred.
///
/// It works in *stages*, each of which ends at a landing further along the known ways. Within a stage it tries the
/// cheapest legs first. It goes straight on from a stage that cost little, and comes back for another way through it
/// only if those after it cost more.
LegSearchResult searchLegs(Planning& planning, const sim::State& start, double mark, Foresight foresight);

}  // namespace ledge::routes
