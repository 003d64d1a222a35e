#pragma once

#include <map>

#include "analysis/packed_state.h"
#include "analysis/solver/key.h"
#include "analysis/solver/resolution.h"

namespace ledge::solver {

/// A hero that stands still, for as many laps as it takes platforms of different periods to meet.
struct Wait {
    PackedState state;
    std::uint32_t leg = 0;   // that led to the state
    std::int64_t since = 0;  // tick
    double nearest = 0;      // px from a goal, at the best moment so far
};

/// One wait for each spot on each surface. Those that come near a goal are kept up longest.
class WaitQueue {
public:
    WaitQueue(const sim::World& world, const Resolution& resolution) : world_(world), resolution_(resolution) {}

    /// Does nothing if the hero's spot has had one.
    void begin(const sim::State& standing, std::uint32_t leg, double distance);
    void resume(Wait wait, std::int64_t tick);

    bool empty() const { return byCost_.empty(); }
    Wait takeNext();

private:
    const sim::World& world_;
    Resolution resolution_;
    KeyMap<int> spots_;  // how often the hero stood still at each
    std::multimap<double, Wait> byCost_;
};

}  // namespace ledge::solver
