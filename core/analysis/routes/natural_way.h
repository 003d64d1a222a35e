#pragma once

#include <optional>

#include "analysis/routes/stepper.h"
#include "level/replay.h"

namespace ledge::routes {

struct WayWishes {
    double window = 0;                // s: a jump that leaves less to press is a last resort
    std::int64_t ticksForDetour = 0;  // for each search for a way round a hard jump
};

/// A way that a person would take, made from any way from `origin` to a goal with no death. It has few jumps, each in
/// the middle of its window, and it waits where that is safe. None if it is stopped or finds none. The world's terrains
/// must be apart, and the hero alive.
std::optional<Replay> naturalWay(const sim::World& world, const sim::State& origin, const Replay& way,
                                 const WayWishes& wishes, WorkWatcher goOn);

}  // namespace ledge::routes
