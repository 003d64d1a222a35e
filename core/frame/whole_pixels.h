#pragma once

#include <cmath>

#include "geometry/vec2.h"

// Edges that lie on whole pixels of the device are sharp, and leave no seam where two things meet.
namespace ledge {

/// The nearest whole number. Halves, which are common, go up even when rounding has left them a hair short.
inline double wholePixel(double pixels) { return std::floor(pixels + 0.5001); }

/// The nearest point that is a whole number of device px from the origin, at `scale` of them for each level px.
inline Vec2 snapped(Vec2 point, double scale) {
    return {wholePixel(point.x * scale) / scale, wholePixel(point.y * scale) / scale};
}

}  // namespace ledge
