#pragma once

#include <cstdint>
#include <optional>

#include "analysis/tuning/footholds.h"
#include "analysis/tuning/spot.h"

namespace ledge::tuning {

/// A way through a spot.
struct Passage {
    Replay way;                         // from its start
    std::optional<JumpSlack> tightest;  // of the jumps that cross it; none if it takes no jump
    Footholds footholds;
};

/// On how many ticks in a row a jump must work to leave that many seconds.
int ticksOfWindow(const sim::World& world, double seconds);

/// Whether a search of about that many ticks finds any way through.
bool canPass(const Spot& spot, std::int64_t searchTicks, FunctionRef<bool()> goOn);

/// A natural way through, on which each jump that crosses the spot leaves `windowTicks`. The search for a first way
/// gets about `searchTicks`.
std::optional<Passage> findPassage(const Spot& spot, int windowTicks, std::int64_t searchTicks,
                                   FunctionRef<bool()> goOn);

}  // namespace ledge::tuning
