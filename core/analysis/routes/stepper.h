#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "sim/step.h"

namespace ledge::routes {

/// Given the ticks tried so far, every millisecond or so of work. The work stops when it answers false.
using WorkWatcher = FunctionRef<bool(std::int64_t ticksTried)>;

/// Steps a world, and keeps count for a watcher.
class Stepper {
public:
    /// Both must outlive it.
    Stepper(const sim::World& world, WorkWatcher goOn) : world_(world), goOn_(goOn) {}

    void step(sim::State& state, Buttons buttons) {
        sim::step(world_, state, buttons);
        count(1);
    }

    /// For ticks that were stepped elsewhere.
    void count(std::int64_t ticks) {
        ticksTried_ += ticks;
        if (isStopped_ || ticksTried_ < lastAsked_ + ticksBetweenAsking) return;
        lastAsked_ = ticksTried_;
        isStopped_ = !goOn_(ticksTried_);
    }

    std::int64_t ticksTried() const { return ticksTried_; }
    bool isStopped() const { return isStopped_; }

    const sim::World& world() const { return world_; }
    /// At least 1.
    int ticksIn(double seconds) const {
        return std::max(1, static_cast<int>(std::lround(seconds * world_.settings().tickRate)));
    }

private:
    static constexpr std::int64_t ticksBetweenAsking = 500;

    const sim::World& world_;
    WorkWatcher goOn_;
    std::int64_t ticksTried_ = 0;
    std::int64_t lastAsked_ = 0;
    bool isStopped_ = false;
};

}  // namespace ledge::routes
