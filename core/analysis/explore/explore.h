#pragma once

#include <cstdint>
#include <span>

#include "analysis/explore/exploration.h"
#include "geometry/function_ref.h"

namespace ledge {

struct ExploreProgress {
    std::int64_t ticksTried = 0;
    std::size_t places = 0;       // stood on so far
    std::span<const Trap> traps;  // so far
};

/// Asked every millisecond or so of work. Exploring stops when it answers false.
using ExploreWatcher = FunctionRef<bool(const ExploreProgress&)>;

/// Finds where a player can get stuck for good, and the pickups and checkpoints that no play gets. Unless it is
/// stopped, the answer is the same on every run. `memory` is in bytes.
Exploration explore(const sim::World& world, ExploreWatcher goOn, std::size_t memory = 600'000'000);

}  // namespace ledge
