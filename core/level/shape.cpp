#include "level/shape.h"

namespace ledge {
namespace {

Rect boxOf(const Rect& rect) { return rect; }
Rect boxOf(const Polygon& polygon) { return boundsOf(polygon); }
Rect boxOf(Vec2 point) { return {point.x, point.y, 0, 0}; }
Rect boxOf(const TopBox& box) { return {box.position.x - box.size.x / 2, box.position.y, box.size.x, box.size.y}; }
Rect boxOf(const CentredBox& box) { return rectAround(box.position, box.size); }
Rect boxOf(const Tilemap& tilemap) { return tilemap.bounds(); }

void shift(Tilemap& tilemap, Vec2 by) { tilemap.position += by; }
void shift(Rect& rect, Vec2 by) { rect = translated(rect, by); }
void shift(Vec2& point, Vec2 by) { point += by; }
void shift(TopBox& box, Vec2 by) { box.position += by; }
void shift(CentredBox& box, Vec2 by) { box.position += by; }
void shift(Polygon& polygon, Vec2 by) {
    for (Vec2& point : polygon) point += by;
}

}  // namespace

Rect boundsOfShape(const Shape& shape) {
    return std::visit([](const auto& form) { return boxOf(form); }, shape);
}

Polygon outlineOfShape(const Shape& shape) {
    if (const auto* polygon = std::get_if<Polygon>(&shape)) return *polygon;
    if (const auto* point = std::get_if<Vec2>(&shape)) return {*point};
    return cornersOf(boundsOfShape(shape));
}

Vec2 anchorOf(const Shape& shape) {
    if (const auto* box = std::get_if<TopBox>(&shape)) return box->position;  // free of rounding
    const Rect bounds = boundsOfShape(shape);
    return {bounds.centre().x, bounds.top};
}

void translate(Shape& shape, Vec2 by) {
    std::visit([by](auto& form) { shift(form, by); }, shape);
}

}  // namespace ledge
