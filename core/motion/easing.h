#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace ledge {

// clang-format off
enum class Easing : std::uint8_t {
    linear,
    sineIn, sineOut, sineInOut,
    quadIn, quadOut, quadInOut,
    cubicIn, cubicOut, cubicInOut,
    quartIn, quartOut, quartInOut,
    expoIn, expoOut, expoInOut,
    circIn, circOut, circInOut
};
// clang-format on

/// In the order of the enumeration.
std::span<const std::string_view> easingNames();

/// The share of the way covered at a share of the time. Exactly 0 at or below 0, and 1 at or above 1.
double ease(Easing easing, double time);

/// The inverse of `ease`.
double timeToReach(Easing easing, double share);

/// The integral of `ease` from 0 to `time`, which is at most 1.
double areaUnder(Easing easing, double time);

}  // namespace ledge
