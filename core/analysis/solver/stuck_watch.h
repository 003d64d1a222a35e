#pragma once

#include "analysis/solver/key.h"
#include "sim/state.h"
#include "sim/world.h"

namespace ledge::solver {

/// Tells when keeping up a move has come to nothing, where nothing keeps time: the hero is still, it only sways, as at
/// the edge of a head wind, or play goes round in a loop, as on the very edge of a raft that sinks and rises again.
class StuckWatch {
public:
    explicit StuckWatch(const sim::State& start) { restart(start); }

    /// To be asked after each stride.
    bool isStuck(const sim::World& world, const sim::State& before, const sim::State& after);

    void restart(const sim::State& state);

private:
    bool closesLoop(Key state);

    Rect visited_;               // by the feet, since anything else changed
    std::int64_t lastNews_ = 0;  // tick
    Key loopStart_;
    std::uint32_t strides_ = 0;
};

}  // namespace ledge::solver
