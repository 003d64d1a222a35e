#pragma once

#include <QPainter>

#include "sim/pose.h"

// The painter is in level coordinates, and is left as it was found.
namespace ledge {

/// Shows what the hero meets of a body, whatever it looks like: solid in blue, one-way in yellow, deadly in red and
/// ladders in green. It paints nothing for a body that is none of those.
void paintCollision(QPainter& painter, const sim::Body& body, const sim::Pose& pose, const Rect& visible);

}  // namespace ledge
