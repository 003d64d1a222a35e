#pragma once

#include "geometry/vec2.h"

namespace ledge {

/// A turn about the origin, clockwise on screen.
struct Rotation {
    double cos = 1;
    double sin = 0;

    /// Quarter turns are exact, so a platform turned on its end has truly upright sides.
    static Rotation ofDegrees(double degrees);

    constexpr Vec2 apply(Vec2 v) const { return {v.x * cos - v.y * sin, v.x * sin + v.y * cos}; }
    constexpr Vec2 undo(Vec2 v) const { return {v.x * cos + v.y * sin, v.y * cos - v.x * sin}; }
};

}  // namespace ledge
