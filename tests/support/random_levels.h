#pragma once

#include <cstdint>
#include <vector>

#include "level/level.h"
#include "level/replay.h"

namespace ledge::test {

/// The seeds of a random level. Each part is drawn from its own, so a failing level can be shrunk by leaving some out.
struct Recipe {
    std::uint32_t settings = 0;
    std::vector<std::uint32_t> parts = {};
    bool withProps = true;
    int version = newestLevelVersion;  // of the format; the level has nothing newer
};

/// A valid, crowded room of 640 x 480 px around the origin: every type of object and kind of motion, slopes, concave
/// polygons, spin and belts, with any hero and tick rate. The spawn is clear of solids and hazards at
/// home. In version 2 any object may move, have a parent and a condition, and there are counters, clocks and every
/// piece, and terrain.
///
/// A solid whose id begins with "barrier" is very thin and cuts the room in two along its first edge, so that a hero
/// who gets to its other side has gone through it, or through a portal.
Level randomLevel(const Recipe& recipe);
Level randomLevel(std::uint32_t seed, int parts, bool withProps = true, int version = newestLevelVersion);

/// Buttons that change every few tenths of a second, with some rests.
Replay randomReplay(std::uint32_t seed, std::int64_t ticks, int tickRate);

}  // namespace ledge::test
