#pragma once

#include <optional>
#include <vector>

#include "geometry/function_ref.h"
#include "level/object.h"

// The points of an object: a path's nodes, an elevator's floors, or the corners of a solid or a hazard. All are in
// level coordinates. A rectangle becomes a polygon when one of its points is changed.
namespace ledge {

std::vector<Vec2> pointsOf(const Object& object);
void movePoint(Object& object, std::size_t point, Vec2 to);

/// A place on the leg that leaves point `from`.
struct LegSpot {
    std::size_t from = 0;
    double share = 0;  // of the curve's parameter
    Vec2 at;
};

std::optional<LegSpot> nearestLegSpot(const Object& object, Vec2 point);
/// The new point comes after `spot.from`, and the line keeps its shape.
void insertPoint(Object& object, const LegSpot& spot);
/// Returns false if it has none to spare.
bool removePoint(Object& object, std::size_t point);

/// Gives a path's node handles that make a smooth curve through it, or takes them away.
void toggleCurve(Object& object, std::size_t point);

/// Makes a change to a platform's track. If it started at the platform's position, it still does afterwards.
void keepingHome(Object& object, FunctionRef<void()> change);

}  // namespace ledge
