#pragma once

#include "level/level.h"

namespace ledge::test {

/// Crates that hang in rows above the floor of a bin, ready to fall into a pile. They are called "crate0" and so on.
struct Pile {
    int count = 0;
    int columns = 0;
    double smallestSide = 24;  // px; the largest is 32
    double friction = 0.6;
    double greatestDensity = 1;
    bool staggered = false;  // every other row is shifted by half a column, so that the crates tumble
};

/// The bin's floor is the ground from x = 100 on, and the hero stands outside it.
Level levelOf(const Pile& pile, int tickRate = 60);

/// Stays at home for a time, then goes to `to` and stops.
Path afterAWait(double seconds, Vec2 to, double speed);

}  // namespace ledge::test
