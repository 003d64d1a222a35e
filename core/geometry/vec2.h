#pragma once

#include <cmath>
#include <ledge/geometry.h>
#include <numbers>

namespace ledge {

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// Positive when `b` points clockwise of `a` on screen.
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec2 a, Vec2 b) { return length(b - a); }
/// Not `std::lerp`, whose rounding is left to each library.
constexpr double lerp(double from, double to, double share) { return from + (to - from) * share; }
constexpr Vec2 lerp(Vec2 from, Vec2 to, double share) { return from + (to - from) * share; }

constexpr double toRadians(double degrees) { return degrees * (std::numbers::pi / 180); }
constexpr double toDegrees(double radians) { return radians * (180 / std::numbers::pi); }

}  // namespace ledge
