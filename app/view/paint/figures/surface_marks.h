#pragma once

#include "view/paint/figure.h"

namespace ledge {

/// Draws over a solid or a platform what tells of its `grip`, `breaks`, `lock` and conditions.
void paintSurfaceMarks(QPainter& painter, const Figure& figure);

/// That of a counter which makes it appear or move. Invalid if there is none, or if it has a colour of its own.
QColor colorOfCondition(const Figure& figure);

}  // namespace ledge
