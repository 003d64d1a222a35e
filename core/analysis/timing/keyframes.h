#pragma once

#include <cstdint>
#include <vector>

#include "analysis/packed_state.h"
#include "sim/state.h"

namespace ledge {

/// A state every so often, to step on from. They thin out as time goes on, so their number has a limit.
class Keyframes {
public:
    explicit Keyframes(const sim::State& first);

    std::int64_t firstTick() const { return firstTick_; }
    /// The latest that is no later than `tick`, or else the first.
    sim::State before(std::int64_t tick) const { return states_[indexBefore(tick)].unpacked(); }
    /// The tick of that one.
    std::int64_t tickBefore(std::int64_t tick) const { return tickOf(indexBefore(tick)); }

    /// Keeps the state if it is the next one due.
    void offer(const sim::State& state);
    void forgetAfter(std::int64_t tick);

private:
    std::int64_t tickOf(std::size_t index) const { return firstTick_ + static_cast<std::int64_t>(index) * spacing_; }
    std::size_t indexBefore(std::int64_t tick) const;

    std::vector<PackedState> states_;
    std::int64_t firstTick_;
    std::int64_t spacing_ = 32;  // ticks
};

}  // namespace ledge
