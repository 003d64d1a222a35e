#pragma once

#include <vector>

#include "geometry/polygon.h"

namespace ledge {

/// Covers an outline from [0, 0] to [1, 1] with upright strips of whole pixels, in a tile of that size. Neighbours that
/// are alike make one strip. One at a sharp tip may have no height, but never do all.
std::vector<Rect> stripsOf(const Polygon& outline, Vec2 tileSize);

}  // namespace ledge
