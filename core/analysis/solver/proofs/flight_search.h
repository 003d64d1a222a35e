#pragma once

#include <functional>
#include <vector>

#include "analysis/solver/search.h"
#include "analysis/solver/takeoffs.h"

namespace ledge::solver {

/// Tries every flight from one floor: from all along it, at every running speed and at every moment of the platforms'
/// cycle. So it needs no knowledge of how the hero got there.
class FlightSearch {
public:
    /// Told of each place where the hero stands. It answers whether that ends the flight.
    using Landing = std::function<bool(const Foothold&)>;

    /// Follows a flight only while it may get to one of `aims`, which are areas for the feet. A takeoff with no body is
    /// the spawn. The world has no props or triggered platforms, and it has a cycle.
    FlightSearch(sim::World world, const Guide& guide, const Takeoff& floor, std::vector<Rect> aims,
                 Landing endsFlight);
    FlightSearch(const FlightSearch&) = delete;
    FlightSearch& operator=(const FlightSearch&) = delete;

    /// Works for about that many ticks. Returns how many it tried.
    std::int64_t advance(std::int64_t ticks);

    bool isOver() const { return nextStart_ >= lastStart_ && search_.isExhausted(); }
    /// Whether a flight has touched a goal, or some could not be tried.
    bool isInDoubt() const { return isInDoubt_; }
    std::size_t bytesUsed() const { return search_.bytesUsed(); }

private:
    std::int64_t addStarts(std::int64_t tick);
    void addStartsAt(sim::State state, Vec2 feet);
    bool admits(const sim::State& state) const;

    sim::World world_;
    Resolution resolution_;
    Takeoff floor_;
    std::vector<Rect> aims_;
    Landing endsFlight_;
    Survey survey_;  // its own, as the hero may never get to where it starts
    Search search_;
    std::int64_t nextStart_ = 0;  // tick
    std::int64_t lastStart_ = 0;  // tick, not included
    bool hasStood_ = false;
    bool isInDoubt_ = false;
};

}  // namespace ledge::solver
