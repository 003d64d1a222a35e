#pragma once

#include <span>
#include <vector>

#include "geometry/rect.h"

namespace ledge {

using Polygon = std::vector<Vec2>;

/// Clockwise on screen, from the top left.
Polygon cornersOf(const Rect& rect);

Rect boundsOf(std::span<const Vec2> points);

/// Positive when the points run clockwise on screen.
double signedArea(std::span<const Vec2> polygon);

/// Whether it has an area and no edge crosses another. Repeated and collinear points are allowed, and so is an outline
/// that only touches itself, as a row of spikes does.
bool isSimple(std::span<const Vec2> polygon);

/// The outline is part of the polygon.
bool contains(std::span<const Vec2> polygon, Vec2 point);

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to);

/// Cuts a simple polygon of either winding into few convex pieces that use only its own points. Each runs
/// clockwise on screen and has no repeated or collinear point. A polygon that is not simple gives none.
std::vector<Polygon> convexPieces(std::span<const Vec2> polygon);

/// Whether two convex polygons are more than `depth` px inside each other.
bool convexOverlap(std::span<const Vec2> a, std::span<const Vec2> b, double depth);

}  // namespace ledge
