#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "level/replay.h"
#include "sim/world.h"

namespace ledge {

struct PlaytestOptions {
    double jitter = 0.05;  // s: the standard deviation of the error in the time of each press and release
    std::int64_t runs = 200;
    std::uint64_t seed = 0;
};

/// Deaths of one cause within about the hero's size of each other.
struct DeathSpot {
    Vec2 feet;  // their mean
    DeathCause cause = DeathCause::none;
    std::int64_t count = 0;
};

/// A jump of the model player's way.
struct JumpChance {
    std::int64_t tick = 0;  // on which the hero jumps
    Vec2 feet;              // just before
    double window = 0;      // s in which to press it
    double chance = 0;      // that one try works, with all that must be timed before it and in its flight
};

/// How a model of a player fared. Nobody has checked the model against people.
struct Playtest {
    std::int64_t runs = 0;  // that were played to their end
    std::int64_t cleared = 0;
    std::optional<double> medianSeconds = {};  // of the cleared runs
    std::vector<DeathSpot> deaths = {};        // the most first
    std::vector<JumpChance> jumps = {};        // of the way that it was given, in order

    double clearRate() const { return runs > 0 ? static_cast<double>(cleared) / static_cast<double>(runs) : 0; }
};

/// Given the runs so far, every millisecond or so of work, from either of two threads but never from both at once. The
/// playtest stops when it answers false.
using PlaytestWatcher = FunctionRef<bool(const Playtest&)>;

/// `way` must lead from the spawn to a goal with no death. The model follows it as far as it can, so it should be a
/// natural one: see `SolveOptions`. Unless it is stopped, the same arguments give the same answer.
Playtest playtest(const sim::World& world, const Replay& way, const PlaytestOptions& options, PlaytestWatcher goOn);

/// The JSON object that `ledge playtest` prints, without a line end.
std::string formatPlaytest(const Playtest& playtest);

}  // namespace ledge
