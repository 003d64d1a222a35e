#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "level/level.h"
#include "level/replay.h"

namespace ledge::test {

/// A random level that random play has beaten. Its one goal is where the hero got furthest in some direction.
struct WonLevel {
    Level level;
    Replay way;
    std::vector<Vec2> feet;         // everywhere that the hero was, in any run
    std::vector<Vec2> propCentres;  // likewise, within the bounds
};

/// It is a crowded room or a course of a few screens. It may have props, spin, hazards, switches and a goal that hang
/// far from their platforms, and waits of minutes. In `version` 2 anything may move, have a parent or a condition, and
/// there are clocks, counters and every piece. None if the hero dies at once.
std::optional<WonLevel> wonLevel(std::uint32_t seed, int version);

}  // namespace ledge::test
