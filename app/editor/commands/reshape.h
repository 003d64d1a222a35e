#pragma once

#include "level/object.h"
#include "motion/motion_edits.h"

// Changes to the geometry of one object.
namespace ledge {

/// Moves and stretches it as `from` must be to become `to`. A track keeps its size.
void stretch(Object& object, const Rect& from, const Rect& to);

bool canTurn(const Object& object);
/// About its centre. A rectangle that has no angle of its own becomes a polygon.
void turn(Object& object, double degrees);

/// Mirrors it along `axis` about that level coordinate, with its track and its image.
void flip(Object& object, Axis axis, double about);

/// Null unless it is a solid or a hazard.
Shape* shapeOf(Object& object);

/// Null unless it is a platform with that kind of motion.
template <typename Kind>
Kind* motionAs(Object& object) {
    auto* platform = std::get_if<Platform>(&object.data);
    return platform ? std::get_if<Kind>(&platform->motion) : nullptr;
}

template <typename Kind>
const Kind* motionAs(const Object& object) {
    const auto* platform = std::get_if<Platform>(&object.data);
    return platform ? std::get_if<Kind>(&platform->motion) : nullptr;
}

}  // namespace ledge
