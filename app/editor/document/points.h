#pragma once

#include <vector>

#include "level/object.h"

namespace ledge {

/// Null unless it has that kind of motion.
template <typename Kind>
Kind* motionAs(Object& object) {
    return std::get_if<Kind>(&object.placement.motion);
}

template <typename Kind>
const Kind* motionAs(const Object& object) {
    return std::get_if<Kind>(&object.placement.motion);
}

/// Whether its shape may be a polygon, so that its corners can be moved one by one.
inline bool hasFreeCorners(const Object& object) { return object.info().shapes == Shapes::rectOrPolygon; }

/// The points that can be selected, in level coordinates: a path's nodes or an elevator's floors, and then the corners
/// of its shape if those are free.
std::vector<Vec2> pointsOf(const Object& object);
/// How many of those are on its track.
std::size_t trackPointCount(const Object& object);

}  // namespace ledge
