#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "fields/limits.h"
#include "geometry/vec2.h"
#include "motion/easing.h"

// What the kinds of motion share for editing.
namespace ledge {

enum class Axis : std::uint8_t { x, y };

/// Mirrored along the axis, about 0.
constexpr Vec2 mirrored(Vec2 offset, Axis axis) {
    return axis == Axis::x ? Vec2{0 - offset.x, offset.y} : Vec2{offset.x, 0 - offset.y};  // 0 - 0 is not -0
}

/// The speed that an edit may give a platform in place of that one, so that its level stays valid.
constexpr double allowedSpeed(double speed) { return std::clamp(speed, limits::smallest, limits::speed); }

/// Px of track for a motion that is made from one with none.
inline constexpr double newTrackLength = 160;

/// What one kind of motion hands to another when a platform's kind is changed. Each takes what applies to it, so no
/// kind knows of any other.
struct Gist {
    std::vector<Vec2> stops = {};  // offsets that outline its track: none, or two or more
    bool closed = false;           // whether the track leads from the last of them back to the first
    std::optional<double> speed = {};
    std::optional<double> period = {};
    std::optional<double> delay = {};
    std::optional<double> returnAfter = {};
    Easing easing = Easing::linear;
    double phase = 0;
};

}  // namespace ledge
