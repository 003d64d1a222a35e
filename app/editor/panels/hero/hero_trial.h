#pragma once

#include <vector>

#include "level/level.h"

namespace ledge {

/// What a hero does on level ground, found by playing it. Each list has one entry a tick.
struct HeroTrial {
    std::vector<double> runSpeeds;  // px/s: from rest to top speed, a moment at that, and back to rest
    std::vector<Vec2> heldJump;     // the feet, from the take-off of a jump at top speed to its landing
    std::vector<Vec2> tappedJump;
    double tickSeconds = 0;

    double jumpHeight() const;
    double jumpLength() const { return heldJump.back().x; }
    double airTime() const { return static_cast<double>(heldJump.size() - 1) * tickSeconds; }
};

HeroTrial tryHero(const HeroSettings& hero, int tickRate);

}  // namespace ledge
