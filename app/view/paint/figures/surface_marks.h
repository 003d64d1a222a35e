#pragma once

#include "view/paint/figure.h"

namespace ledge {

/// Draws over a solid or a platform what tells of its `grip`, `breaks`, `lock` and conditions.
void paintSurfaceMarks(QPainter& painter, const Figure& figure);

}  // namespace ledge
