#pragma once

#include <cstdint>
#include <vector>

#include "analysis/solver/resolution.h"
#include "geometry/rect_index.h"

namespace ledge::solver {

/// Tells which moments are alike for a hero at some place: those at which the timed platforms that it can meet
/// before its next rest are in the same phase.
class Rhythms {
public:
    Rhythms(const sim::World& world, const Resolution& resolution);

    /// The same for moments that are alike, and 0 where time makes no difference.
    std::uint64_t phaseAt(Vec2 feet, std::int64_t tick) const;

private:
    struct Rhythm {
        double period = 1;  // ticks
        double beat = 1;    // ticks that count as one phase
        bool repeats = true;
    };

    std::vector<Rhythm> rhythms_;
    RectIndex areas_;  // where each matters
};

}  // namespace ledge::solver
