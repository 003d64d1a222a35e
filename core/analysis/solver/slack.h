#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "level/replay.h"
#include "sim/state.h"
#include "sim/world.h"

namespace ledge {

/// How much room for error one jump of a run has.
struct JumpSlack {
    std::int64_t tick = 0;  // on which the hero jumps
    Vec2 feet;              // just before
    int early = 0;          // ticks
    int late = 0;           // ticks

    /// On how many ticks in a row the jump works.
    int window() const { return early + 1 + late; }
};

/// More slack than this many seconds either way is of no use to a player.
constexpr double mostSlack = 0.25;

/// Moves each jump of a run from `start` with no death, and the buttons of its flight, earlier and later. It still
/// works if the hero enters as many zones that matter, such as switches and keys, and gets to the same surface, or to a
/// goal. It is not moved by more than `most` seconds. Empty if `goOn` answers false.
std::vector<JumpSlack> slackOfJumps(const sim::World& world, const sim::State& start, const Replay& run,
                                    FunctionRef<bool()> goOn, double most = mostSlack);

/// The first of those with the narrowest window.
std::optional<JumpSlack> tightestOf(std::span<const JumpSlack> jumps);

}  // namespace ledge
