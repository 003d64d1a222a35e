#pragma once

#include "editor/document/points.h"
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

}  // namespace ledge
