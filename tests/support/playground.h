#pragma once

#include <cstdint>
#include <vector>

#include "level/level.h"
#include "level/replay.h"

// Levels and inputs for the tests of time.
namespace ledge::test {

/// A small level with something of everything that remembers, all near the spawn: timed and triggered platforms,
/// spikes and, if asked for, crates. It has no goal.
Level playground(bool withProps, int tickRate = 60);

/// A player who changes buttons a few times a second.
Replay restlessPlayer(std::uint32_t seed, std::int64_t ticks, int tickRate = 60);

/// "bank" ends at x = 200, where the hero spawns 100 px short of the brink. "ferry" comes to within a jump of it every
/// 6 s, starting from there. A fall between them kills.
Level ferryCrossing(int tickRate = 60);

/// The hash of each tick of straight play, from tick 0.
std::vector<std::uint64_t> hashesOfPlaying(const Level& level, const Replay& inputs);

}  // namespace ledge::test
