#pragma once

#include <span>

#include "sim/body.h"

namespace ledge {

/// How long it takes to see all that some bodies do by themselves.
struct Cycle {
    double seconds = 0;   // 0 if none of them moves by itself
    bool repeats = true;  // otherwise they never line up again as they started, and `seconds` is a fair sample

    friend bool operator==(Cycle, Cycle) = default;
};

Cycle cycleOf(std::span<const sim::Body* const> bodies);

}  // namespace ledge
