#pragma once

#include <vector>

#include "support/puzzles.h"

namespace ledge::test {

/// A beatable level of each of several kinds, with that many moving platforms: ferries between landings, rows and a
/// tower with no ground to rest on, a mixture of obstacles, and a short way under a crowd that is of no use. The count
/// must be a multiple of 20.
std::vector<Puzzle> levelsOfMovingPlatforms(int count, const HeroSettings& hero = {}, int tickRate = 60);

}  // namespace ledge::test
