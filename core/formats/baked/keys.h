#pragma once

#include <vector>

#include "motion/mover.h"

namespace ledge {

struct BakedKey {
    double seconds = 0;
    Vec2 offset;  // from the platform's position
};

/// Few keys from 0 to the period of a timed motion, which stay within 0.1 px of it when joined by straight lines.
/// Two at one time are a wrap. `phase` is the motion's own.
std::vector<BakedKey> bakeKeys(const Mover& mover, double phase);

}  // namespace ledge
