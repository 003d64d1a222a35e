#pragma once

#include <optional>
#include <span>
#include <vector>

#include "geometry/function_ref.h"
#include "motion/mover.h"

namespace ledge {

/// One of the timed things that move an object: its own motion, or an ancestor's motion or spin.
struct MotionPart {
    double period = 0;  // s
    bool repeats = true;
    const Mover* mover = nullptr;  // null for a spin
    double phase = 0;              // of the motion
};

struct BakedKey {
    double seconds = 0;
    Vec2 position;
};

struct BakedMotion {
    double period = 0;  // s
    bool loops = true;
    /// Few keys from 0 to the period, which stay within 0.1 px of the motion when joined by straight lines. Two at one
    /// time are a wrap.
    std::vector<BakedKey> keys = {};
};

/// A baked period holds at most this many laps of any part.
constexpr int mostBakedLaps = 200;

/// `positionAt` takes seconds, and gives what the parts together make of the object. None if they have no common
/// period within that limit, or if one repeats and another does not.
std::optional<BakedMotion> bakeMotion(std::span<const MotionPart> parts, int tickRate,
                                      FunctionRef<Vec2(double)> positionAt);

}  // namespace ledge
