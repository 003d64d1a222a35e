#include "level/object.h"

#include <utility>

#include "motion/motion_edits.h"

namespace ledge {
namespace {

/// Calls `use` with the member that says where an object is: a `Rect`, a `Polygon` or a `Vec2`.
template <typename AnyObject, typename Use>
auto withPlace(AnyObject& object, const Use& use) {
    return std::visit(
        [&use](auto& data) {
            if constexpr (requires { data.shape; })
                return std::visit(use, data.shape);
            else if constexpr (requires { data.place; })
                return std::visit(use, data.place);
            else if constexpr (requires { data.rect; })
                return use(data.rect);
            else
                return use(data.position);
        },
        object.data);
}

Rect boxOfPlace(const Rect& rect) { return rect; }
Rect boxOfPlace(const Polygon& polygon) { return boundsOf(polygon); }
Rect boxOfPlace(Vec2 point) { return {point.x, point.y, 0, 0}; }

Polygon outlineOfPlace(const Rect& rect) { return cornersOf(rect); }
Polygon outlineOfPlace(const Polygon& polygon) { return polygon; }
Polygon outlineOfPlace(Vec2 point) { return {point}; }

void movePlace(Rect& rect, Vec2 by) { rect = translated(rect, by); }
void movePlace(Vec2& point, Vec2 by) { point += by; }
void movePlace(Polygon& polygon, Vec2 by) {
    for (Vec2& point : polygon) point += by;
}

}  // namespace

Polygon outlineOf(const Object& object) {
    if (typeOf(object) == ObjectType::prop || typeOf(object) == ObjectType::platform)
        return cornersOf(boundsOf(object));
    return withPlace(object, [](const auto& place) { return outlineOfPlace(place); });
}

Rect boundsOf(const Object& object) {
    if (const auto* prop = std::get_if<Prop>(&object.data)) return rectAround(prop->position, prop->size);
    if (const auto* platform = std::get_if<Platform>(&object.data))
        return {platform->position.x - platform->size.x / 2, platform->position.y, platform->size.x, platform->size.y};
    return withPlace(object, [](const auto& place) { return boxOfPlace(place); });
}

const std::string* parentOf(const Object& object) {
    return std::visit(
        [](const auto& data) -> const std::string* {
            if constexpr (requires { data.parent; })
                return &data.parent;
            else
                return nullptr;
        },
        object.data);
}

std::string* parentOf(Object& object) { return const_cast<std::string*>(parentOf(std::as_const(object))); }

void translate(Object& object, Vec2 by) {
    withPlace(object, [by](auto& place) { movePlace(place, by); });
    if (auto* platform = std::get_if<Platform>(&object.data)) translate(platform->motion, by);
}

}  // namespace ledge
