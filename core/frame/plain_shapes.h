#pragma once

#include <cstdint>
#include <span>

#include "frame/shown_body.h"

// Fills, edges and repeated parts, which the scene list and the painters of figures are both made with.
namespace ledge {

/// The part of `box` that is in `area`. It has no size if there is none.
Rect partWithin(const Rect& box, const Rect& area);

/// Cuts a strip into equal parts of about that width, and visits those in sight. Parts too fine to see are left out.
void forEachPart(const Rect& strip, double width, const Rect& visible, double pixel,
                 FunctionRef<void(const Rect&)> visit);

enum class EdgeStyle : std::uint8_t { solid, dashed, dotted };

/// The edge of a polygon, or else of its box, on a dark casing. A point is a small diamond.
void forEachEdgeLine(const ShapeItem& shape, EdgeStyle style, const Rect& visible, double pixel,
                     FunctionRef<void(const LineItem&)> visit);

/// Those of a body's box or polygon.
void listEdge(const ShownBody& shown, Color color, EdgeStyle style);
void listFill(const ShownBody& shown, Color color);

}  // namespace ledge
