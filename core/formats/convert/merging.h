#pragma once

#include <vector>

#include "geometry/polygon.h"

namespace ledge {

/// Joins rectangles that continue each other sideways, at most `gap` px apart.
void mergeAcross(std::vector<Rect>& rects, double gap);

/// The same downwards.
void mergeDown(std::vector<Rect>& rects, double gap);

/// Joins the pieces of each straight slope, where the corner that this adds lies within `blocks`.
void mergeSlopes(std::vector<Polygon>& polygons, const std::vector<Rect>& blocks);

}  // namespace ledge
