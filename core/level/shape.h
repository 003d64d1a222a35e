#pragma once

#include <variant>

#include "geometry/polygon.h"
#include "tiles/tilemap.h"

namespace ledge {

/// A box given by the middle of its top edge, as a platform is.
struct TopBox {
    Vec2 position;
    Vec2 size = {96, 16};

    friend bool operator==(const TopBox&, const TopBox&) = default;
};

/// A box given by its centre, as a prop is.
struct CentredBox {
    Vec2 position;
    Vec2 size = {32, 32};

    friend bool operator==(const CentredBox&, const CentredBox&) = default;
};

/// Where an object lies at home and unturned, in level coordinates. A `Vec2` is a point.
using Shape = std::variant<Rect, Polygon, Vec2, TopBox, CentredBox, Tilemap>;

Rect boundsOfShape(const Shape& shape);

/// A point's outline is that one point.
Polygon outlineOfShape(const Shape& shape);

/// The point that a motion moves along its track: the middle of the top edge of its bounds.
Vec2 anchorOf(const Shape& shape);

void translate(Shape& shape, Vec2 by);

}  // namespace ledge
