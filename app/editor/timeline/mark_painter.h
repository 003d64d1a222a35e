#pragma once

#include <QPainter>
#include <ledge/play.h>

namespace ledge {

/// A death or the finish, rather than a step on the way.
inline bool isOutcome(EventType type) { return type == EventType::died || type == EventType::finished; }

/// The sign for a jump, a bounce, a landing, a death or the finish: the same on the timeline, the trail and the arcs.
/// It changes the painter's pen and brush.
void paintMark(QPainter& painter, EventType type, QPointF centre, double radius);

}  // namespace ledge
