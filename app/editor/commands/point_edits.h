#pragma once

#include <optional>
#include <vector>

#include "editor/document/points.h"
#include "geometry/function_ref.h"

// Edits to the points that `pointsOf` lists, in level coordinates. A rectangle becomes a polygon when one of its
// corners is changed.
namespace ledge {

void movePoint(Object& object, std::size_t point, Vec2 to);

/// A place on the leg that leaves point `from`.
struct LegSpot {
    std::size_t from = 0;
    double share = 0;  // of the curve's parameter
    Vec2 at;
};

/// The two lines that an object's points may lie on.
enum class PointLine : std::uint8_t { track, outline };

std::optional<LegSpot> nearestLegSpot(const Object& object, PointLine line, Vec2 point);
/// The new point comes after `spot.from`, and the line keeps its shape.
void insertPoint(Object& object, const LegSpot& spot);
/// Returns false if it has none to spare.
bool removePoint(Object& object, std::size_t point);

/// Gives a path's node handles that make a smooth curve through it, or takes them away.
void toggleCurve(Object& object, std::size_t point);

/// Makes a change to an object's track. If it started at the object's anchor, it still does afterwards.
void keepingHome(Object& object, FunctionRef<void()> change);

}  // namespace ledge
