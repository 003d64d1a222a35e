#include "editor/commands/reshape.h"

#include "editor/editing/snapper.h"
#include "sim/pose.h"

namespace ledge {
namespace {

using PointMap = FunctionRef<Vec2(Vec2)>;

// Each of these passes a part of an object through a map that keeps upright lines upright.
void remap(Vec2& point, PointMap map) { point = tidied(map(point)); }

void remap(Rect& rect, PointMap map) {
    const Rect mapped = rectBetween(map(rect.topLeft()), map(rect.topLeft() + rect.size()));
    const Vec2 corner = tidied(mapped.topLeft());
    const Vec2 size = tidied(mapped.size());
    rect = {corner.x, corner.y, size.x, size.y};
}

void remap(Polygon& polygon, PointMap map) {
    for (Vec2& point : polygon) remap(point, map);
}

template <typename... Kinds>
void remap(std::variant<Kinds...>& shape, PointMap map) {
    std::visit([&](auto& kind) { remap(kind, map); }, shape);
}

void remapObject(Object& object, PointMap map) {
    Rect box = boundsOf(object);
    remap(box, map);
    std::visit(
        [&](auto& data) {
            if constexpr (requires { data.shape; }) {
                remap(data.shape, map);
            } else if constexpr (requires { data.place; }) {
                remap(data.place, map);
            } else if constexpr (requires { data.rect; }) {
                data.rect = box;
            } else {
                data.size = box.size();
                data.position = {box.centre().x, typeOf(object) == ObjectType::platform ? box.top : box.centre().y};
            }
        },
        object.data);
}

void flipLook(Look& look, Axis axis, Vec2 size) {
    if (look.image.empty()) return;
    bool& flipped = axis == Axis::x ? look.imageFlipX : look.imageFlipY;
    flipped = !flipped;
    look.imageAngle = 0 - look.imageAngle;
    if (look.imageFrame && axis == Axis::x) look.imageFrame->left = size.x - look.imageFrame->right();
    if (look.imageFrame && axis == Axis::y) look.imageFrame->top = size.y - look.imageFrame->bottom();
}

}  // namespace

void stretch(Object& object, const Rect& from, const Rect& to) {
    if (from == to) return;
    const Vec2 scale{from.width > 0 ? to.width / from.width : 1, from.height > 0 ? to.height / from.height : 1};
    const auto scaled = [&](Vec2 offset) { return Vec2{offset.x * scale.x, offset.y * scale.y}; };
    auto* platform = std::get_if<Platform>(&object.data);
    const Vec2 before = platform ? platform->position : Vec2{};
    remapObject(object, [&](Vec2 point) { return to.topLeft() + scaled(point - from.topLeft()); });
    if (platform) translate(platform->motion, platform->position - before);
    if (object.look.imageFrame) remap(*object.look.imageFrame, scaled);
}

bool canTurn(const Object& object) {
    const ObjectType type = typeOf(object);
    return type == ObjectType::platform || type == ObjectType::solid || type == ObjectType::hazard;
}

void turn(Object& object, double degrees) {
    if (std::remainder(degrees, 360) == 0) return;
    if (auto* platform = std::get_if<Platform>(&object.data)) {
        platform->angle = std::remainder(platform->angle + degrees, 360) + 0.0;
    } else if (Shape* shape = shapeOf(object)) {
        const sim::Pose pose{boundsOf(object).centre(), {}, degrees};
        Polygon outline = outlineOf(object);
        for (Vec2& point : outline) point = tidied(pose.apply(point));
        const Rect box = boundsOf(outline);
        const bool staysUpright = std::holds_alternative<Rect>(*shape) && std::remainder(degrees, 90) == 0;
        *shape = staysUpright ? Shape(box) : Shape(std::move(outline));
    }
}

void flip(Object& object, Axis axis, double about) {
    flipLook(object.look, axis, boundsOf(object).size());
    remapObject(object, [&](Vec2 point) {
        return axis == Axis::x ? Vec2{2 * about - point.x, point.y} : Vec2{point.x, 2 * about - point.y};
    });
    auto* platform = std::get_if<Platform>(&object.data);
    if (!platform) return;
    // Its position stays on top, so that is mirrored about a line half its height higher.
    mirror(platform->motion, axis, axis == Axis::x ? about : about - platform->size.y / 2);
    platform->angle = 0 - platform->angle;
    platform->spin = 0 - platform->spin;
    if (axis == Axis::x) platform->belt = 0 - platform->belt;
}

Shape* shapeOf(Object& object) {
    if (auto* solid = std::get_if<Solid>(&object.data)) return &solid->shape;
    if (auto* hazard = std::get_if<Hazard>(&object.data)) return &hazard->shape;
    return nullptr;
}

}  // namespace ledge
