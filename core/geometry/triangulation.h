#pragma once

#include <span>
#include <vector>

#include "geometry/polygon.h"

// Hertel and Mehlhorn's algorithm ("Fast triangulation of simple polygons", 1983), in n log n time. A line sweeps the
// polygon and fills it with triangles, and then every diagonal that convexity does not need is taken out. The same
// sweep finds edges that cross, by Shamos and Hoey's test of each pair that become neighbours on the line.
namespace ledge {

/// Whether the polygon is simple and has an area.
bool canTriangulate(std::span<const Vec2> polygon);

/// Convex, clockwise pieces that together make the polygon. None if it cannot be triangulated.
std::vector<Polygon> convexPartition(std::span<const Vec2> polygon);

}  // namespace ledge
