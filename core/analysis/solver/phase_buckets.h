#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/solver/resolution.h"
#include "geometry/rect_index.h"
#include "sim/state.h"

namespace ledge::solver {

/// After `lead` ticks the timed motions and the clocks of a world do the same every `period` ticks.
struct WorldCycle {
    double lead = 0;
    double period = 0;  // 0 if they then stay still
};

/// None if their periods drift apart, so that no moment ever comes again.
std::optional<WorldCycle> worldCycleOf(const sim::World& world);

/// Tells which moments are alike for a hero at some place: those at which the timed motions and clocks of all that it
/// can meet before its next rest are in the same phase. Each period is cut into buckets, and a bucket is one phase.
class PhaseBuckets {
public:
    PhaseBuckets(const sim::World& world, const Resolution& resolution);

    /// The same for moments that are alike, and 0 where time makes no difference.
    std::uint64_t phaseOf(const sim::State& state) const;
    bool empty() const { return periods_.empty(); }

private:
    struct Period {
        double ticks = 1;
        double bucket = 1;  // ticks that count as one phase
        bool repeats = true;
    };

    std::vector<Rect> addEachBody(const sim::World& world, const Resolution& resolution);
    void addPortals(const sim::World& world, const Resolution& resolution, std::vector<Rect>& areas);
    std::vector<Rect> addWholeWorld(const sim::World& world, const Resolution& resolution);

    std::vector<Period> periods_;
    RectIndex areas_;  // where each matters
};

}  // namespace ledge::solver
