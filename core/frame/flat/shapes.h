#pragma once

#include "frame/flat/draw_list.h"

// Areas and lines as convex quadrilaterals that do not overlap.
namespace ledge {

void addShape(DrawList& list, const ShapeItem& shape);
void addLine(DrawList& list, const LineItem& line);

}  // namespace ledge
