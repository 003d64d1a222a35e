#pragma once

#include "level/level.h"

namespace ledge::bench {

/// The place of a platform in the main scene: a 256 px grid, 100 to a row.
Vec2 gridPoint(int index);

/// The main scene: `count` platforms "p0", "p1"... on that grid, each going 100 px back and forth at 60 px/s. The hero
/// spawns on the first.
Level ferryGrid(int count, Start start = Start::always);

}  // namespace ledge::bench
