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

    std::int64_t end() const { return first + ticks; }
    bool holds(std::int64_t tick) const { return tick >= first && tick < end(); }

    friend bool operator==(TimingWindow, TimingWindow) = default;
};

/// When the hero can get from one surface to another. The cycle is that of those two and of all that can help or
/// hinder a jump between them.
struct TimingWindows {
    Cycle cycle;
    TimingWindow searched = {};              // the first cycle or, if none repeats, about the ticks that were asked for
    std::vector<TimingWindow> windows = {};  // in order
    bool always = false;
    bool needsTrigger = false;  // in some window, one of the two has to be set off first
    bool followsLife = false;   // a path that starts again with the hero takes part, so a respawn moves the windows
};

/// Where to look if the platforms never line up again.
struct TimeWanted {
    TimingWindow ticks = {};                  // at least a cycle's worth is searched, and at most a few minutes
    std::int64_t respawnTick = 0;             // when `once` paths started
    std::optional<TimingWindows> known = {};  // from a full search of the same world and life, and not tried again
};

/// A rough search tries few moments, and so may overlook a short window. The edges of those it finds are exact.
enum class Thoroughness : std::uint8_t { rough, full };

/// Both must be surfaces or terrains of the world. Gives none if `cancelled` said to stop.
std::optional<TimingWindows> findTimingWindows(const sim::World& world, const sim::Body& from, const sim::Body& to,
                                               Thoroughness thoroughness, FunctionRef<bool()> cancelled,
                                               const TimeWanted& wanted = {});

}  // namespace ledge
