#pragma once

#include <cstdint>
#include <vector>

#include "analysis/tuning/adjustment.h"
#include "analysis/tuning/passage.h"

namespace ledge::tuning {

/// A change after which the hero gets through a spot.
struct Remedy {
    Candidate candidate;
    Passage passage;
};

struct RemedyOptions {
    int windowTicks = 1;
    std::int64_t searchTicks = 0;  // for each candidate
    bool keepsJump = false;        // a spot's own jump is only retimed, and no other way is searched for
    std::size_t kinds = 1;         // of change; it looks a little further while it has fewer
    /// The whole level, with what a spot leaves out. If it is given, no change may bring a problem into it.
    std::optional<sim::World> whole = {};
};

/// None if it finds none that leaves the window.
std::optional<Passage> passageThrough(const Spot& spot, const RemedyOptions& options, FunctionRef<bool()> goOn);

/// The smallest step that works of each kind of adjustment, the smallest first. It tries a generous step of each, and
/// bisects those that work. It uses a second thread, and may call `goOn` from that, but never from both at once.
std::vector<Remedy> findRemedies(const Spot& spot, const std::vector<Adjustment>& adjustments,
                                 const RemedyOptions& options, FunctionRef<bool()> goOn);

/// Puts the smallest first, and keeps one of each kind.
void keepSmallestOfEachKind(std::vector<Remedy>& remedies);

}  // namespace ledge::tuning
