#include "formats/tiled/tiled_shape.h"

#include "formats/tiled/tiled_properties.h"
#include "geometry/rotation.h"

namespace ledge {
namespace {

MapShape tiledShapeOf(const MapNode& node, Vec2 size) {
    if (node.has("polygon")) return MapShape::polygon;
    if (node.has("polyline")) return MapShape::polyline;
    if (node.has("text")) return MapShape::text;
    if (node.flag("point") || size == Vec2{}) return MapShape::point;
    return node.flag("ellipse") ? MapShape::ellipse : MapShape::rectangle;
}

}  // namespace

void turnAbout(MapObject& object, const Rect& box, Vec2 origin, double degrees) {
    object.angle = degrees;
    object.box = box;
    if (degrees != 0)
        object.box = rectAround(origin + Rotation::ofDegrees(degrees).apply(box.centre() - origin), box.size());
}

MapObject readTiledShape(const MapNode& node, Vec2 offset) {
    const Vec2 origin = node.pair("x", "y") + offset;
    const Vec2 size = node.pair("width", "height");
    const double degrees = node.number("rotation");
    MapObject object{.id = node.text("id"), .name = node.text("name"), .type = tiledClassOf(node)};
    addTiledProperties(node, object.properties);
    object.shape = tiledShapeOf(node, size);
    object.text = node["text"].text("text");
    object.opacity = node.flag("visible", true) ? node.number("opacity", 1) : 0;

    const Rotation turn = Rotation::ofDegrees(degrees);
    for (const MapNode& point : node.list(object.shape == MapShape::polygon ? "polygon" : "polyline"))
        object.points.push_back(origin + turn.apply(point.pair("x", "y")));
    if (!object.points.empty()) {
        object.box = boundsOf(object.points);
    } else if (object.shape == MapShape::point || object.shape == MapShape::polygon ||
               object.shape == MapShape::polyline) {
        object.shape = MapShape::point;
        object.box = rectAround(origin, {});
    } else {
        const bool isUpright = size.x >= 0 && size.y >= 0;
        turnAbout(object, isUpright ? Rect{origin.x, origin.y, size.x, size.y} : rectBetween(origin, origin + size),
                  origin, degrees);
    }
    return object;
}

}  // namespace ledge
