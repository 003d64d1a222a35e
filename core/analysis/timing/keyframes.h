#pragma once

#include <cstdint>
#include <vector>

#include "sim/state.h"

namespace ledge {

/// A state every so often, to step on from. They thin out as time goes on, so their number has a limit.
class Keyframes {
public:
    explicit Keyframes(const sim::State& first) : states_{first} {}

    const sim::State& first() const { return states_.front(); }
    /// The latest that is no later than `tick`, or else the first.
    const sim::State& before(std::int64_t tick) const;

    /// Keeps the state if it is the next one due.
    void offer(const sim::State& state);
    void forgetAfter(std::int64_t tick);

private:
    std::size_t indexBefore(std::int64_t tick) const;

    std::vector<sim::State> states_;
    std::int64_t spacing_ = 32;  // ticks
};

}  // namespace ledge
