#pragma once

#include <optional>
#include <vector>

#include "analysis/timing/cycle.h"
#include "sim/world.h"

namespace ledge {

/// Ticks in a row on each of which the hero can take off.
struct TimingWindow {
    std::int64_t first = 0;
    std::int64_t ticks = 0;  // in a cycle that repeats, they may run on into the next

    friend bool operator==(TimingWindow, TimingWindow) = default;
};

/// When the hero can get from one surface to another, in the first cycle of those two and of the obstacles that move
/// between them.
struct TimingWindows {
    Cycle cycle;
    std::vector<TimingWindow> windows;  // in order
    bool always = false;
};

/// A rough search tries few moments, and so may overlook a short window. The edges of those it finds are exact.
enum class Thoroughness : std::uint8_t { rough, full };

/// Both must be surfaces of the world. Gives none if `cancelled` said to stop.
std::optional<TimingWindows> findTimingWindows(const sim::World& world, const sim::Body& from, const sim::Body& to,
                                               Thoroughness thoroughness, FunctionRef<bool()> cancelled);

}  // namespace ledge
