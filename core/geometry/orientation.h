#pragma once

#include "geometry/vec2.h"

namespace ledge {

/// 1 if the way from `a` through `b` to `c` turns clockwise on screen, -1 if it turns the other way, 0 if it is
/// straight. It is exact, so answers about nearly collinear points never contradict each other.
int orientation(Vec2 a, Vec2 b, Vec2 c);

/// Left to right, then top to bottom.
constexpr bool comesBefore(Vec2 a, Vec2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

}  // namespace ledge
