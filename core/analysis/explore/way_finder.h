#pragma once

#include <optional>

#include "analysis/explore/effort.h"
#include "analysis/solver/search.h"

namespace ledge::explorer {

/// Short searches for what a survey has missed, all of which head for the goals of one world.
class WayFinder {
public:
    /// `played` is searched, and must outlive it. `guide` has the goals to head for, and is only mapped.
    WayFinder(const sim::World& played, const sim::World& guide, Vec2 start, std::size_t memory, Effort& effort);
    WayFinder(const WayFinder&) = delete;
    WayFinder& operator=(const WayFinder&) = delete;

    /// In px, to the nearest of those goals.
    double distanceFrom(Vec2 feet) const { return goalDistance_.distanceFrom(feet); }

    /// A way to a state that passes `ends`, which is asked about deaths and goals too. None if it finds none in about
    /// that many ticks.
    std::optional<Replay> find(const sim::State& start, const solver::StateTest& ends, solver::Precision precision,
                               std::int64_t ticks);

private:
    const sim::World& played_;
    solver::FeetGrid grid_;
    solver::GoalDistance goalDistance_;
    solver::Coverage coverage_;
    std::size_t memory_;  // bytes
    Effort& effort_;
};

}  // namespace ledge::explorer
