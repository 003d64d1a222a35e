#pragma once

#include <string>
#include <vector>

#include "level/level.h"

// Courses whose verdicts are known.
namespace ledge::test {

struct Puzzle {
    std::string name;
    bool beatable = true;
    Level level;
};

std::vector<Puzzle> puzzles();
/// With counters, clocks, parents, and motion on what is no platform.
std::vector<Puzzle> puzzlesOfVersion2();
/// With locks, bricks, ladders, portals, enemies, regions, ice, plates, see-saws and pulleys.
std::vector<Puzzle> puzzlesOfPieces();

}  // namespace ledge::test
