#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/world.h"

namespace ledge {

/// How some bodies move, come and go by themselves.
struct Periods {
    std::vector<double> repeating;  // s, of each motion, spin and clock that goes on for ever
    double once = 0;                // s until the last `once` path ends
    bool isIrregular = false;       // a clock runs and stops a path, which need not be in the same place each period

    /// The shortest time into which all that repeat fit to within `slack` s, or 0 if nothing repeats. None if they do
    /// not line up within a minute, or within the longest of them.
    std::optional<double> common(double slack) const;
};

/// In s, of each clock that the body's own condition or its path's reads.
std::vector<double> clockPeriodsOf(const sim::World& world, const sim::Body& body);

/// Whether its own path runs while a condition holds that reads a clock.
bool runsOnClock(const sim::World& world, const sim::Body& body);

/// The motions and clocks of their ancestors count too.
Periods periodsOf(const sim::World& world, std::span<const sim::Body* const> bodies);

/// How long it takes to see all that some bodies do by themselves.
struct Cycle {
    double seconds = 0;   // 0 if none of them changes by itself
    bool repeats = true;  // otherwise they never line up again as they started, and `seconds` is a fair sample

    friend bool operator==(Cycle, Cycle) = default;
};

Cycle cycleOf(const sim::World& world, std::span<const sim::Body* const> bodies);

}  // namespace ledge
