#include "editor/commands/reshape.h"

#include "editor/editing/snapper.h"
#include "sim/pose.h"
#include "tiles/cell_flips.h"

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

void remap(TopBox& box, PointMap map) {
    Rect rect = boundsOfShape(box);
    remap(rect, map);
    box = {anchorOf(rect), rect.size()};
}

void remap(CentredBox& box, PointMap map) {
    Rect rect = boundsOfShape(box);
    remap(rect, map);
    box = {rect.centre(), rect.size()};
}

void remap(Tilemap& tilemap, PointMap map) {
    Rect rect = tilemap.bounds();
    remap(rect, map);
    tilemap.position = rect.topLeft();
}

void remapShape(Shape& shape, PointMap map) {
    std::visit([&](auto& form) { remap(form, map); }, shape);
}

/// Null unless the role has an angle of its own.
double* angleOf(Role& role) {
    return std::visit(
        [](auto& settings) -> double* {
            if constexpr (requires { settings.angle; }) return &settings.angle;
            return nullptr;
        },
        role);
}

/// Mirrors whichever settings with a direction the role has.
void flipRole(Role& role, Axis axis) {
    std::visit(
        [&](auto& settings) {
            if constexpr (requires { settings.angle; }) settings.angle = 0 - settings.angle;
            if constexpr (requires { settings.spin; }) settings.spin = 0 - settings.spin;
            if constexpr (requires { settings.belt; })
                settings.belt = axis == Axis::x ? 0 - settings.belt : settings.belt;
            if constexpr (requires { settings.wind; }) settings.wind = mirrored(settings.wind, axis);
        },
        role);
}

void flipLook(Look& look, Axis axis, Vec2 size) {
    if (look.image.empty() && look.sprite.empty()) return;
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
    const Vec2 before = anchorOf(object.shape);
    remapShape(object.shape, [&](Vec2 point) { return to.topLeft() + scaled(point - from.topLeft()); });
    translate(object.placement.motion, anchorOf(object.shape) - before);
    if (object.look.imageFrame) remap(*object.look.imageFrame, scaled);
}

bool canTurn(const Object& object) {
    Role role = object.role;
    return hasFreeCorners(object) || angleOf(role) != nullptr;
}

void turn(Object& object, double degrees) {
    if (std::remainder(degrees, 360) == 0) return;
    if (double* angle = angleOf(object.role)) {
        *angle = std::remainder(*angle + degrees, 360) + 0.0;
    } else if (hasFreeCorners(object)) {
        const sim::Pose pose{boundsOf(object).centre(), {}, degrees};
        Polygon outline = outlineOf(object);
        for (Vec2& point : outline) point = tidied(pose.apply(point));
        const Rect box = boundsOf(outline);
        const bool staysUpright = std::holds_alternative<Rect>(object.shape) && std::remainder(degrees, 90) == 0;
        object.shape = staysUpright ? Shape(box) : Shape(std::move(outline));
    }
}

void flip(Object& object, Axis axis, double about) {
    flipLook(object.look, axis, boundsOf(object).size());
    if (Tilemap* tilemap = object.tilemap()) *tilemap = flipped(*tilemap, axis == Axis::x ? CellFlip::x : CellFlip::y);
    remapShape(object.shape, [&](Vec2 point) {
        return axis == Axis::x ? Vec2{2 * about - point.x, point.y} : Vec2{point.x, 2 * about - point.y};
    });
    // Its anchor stays on top, so that is mirrored about a line half its height higher.
    mirror(object.placement.motion, axis, axis == Axis::x ? about : about - boundsOf(object).height / 2);
    flipRole(object.role, axis);
}

}  // namespace ledge
