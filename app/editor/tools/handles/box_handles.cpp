#include <QCoreApplication>
#include <algorithm>
#include <array>

#include "editor/canvas/everywhere.h"
#include "editor/canvas/membership.h"
#include "editor/commands/reshape.h"
#include "editor/editing/instance_shapes.h"
#include "editor/tools/handles/handle.h"

namespace ledge {
namespace {

class BoxText {
    Q_DECLARE_TR_FUNCTIONS(BoxHandles)
};

constexpr double handleGap = 3;  // screen px between a box and its handles, so that a thin one can still be grabbed
constexpr double roomForCorners = 20;  // screen px
constexpr double roomForMiddle = 44;   // screen px of a side
constexpr double knobGap = 24;         // screen px
constexpr double turnStep = 15;        // degrees

Qt::CursorShape resizeCursor(Vec2 outwards) {
    constexpr std::array cursors{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor, Qt::SizeBDiagCursor};
    return cursors[(std::lround(toDegrees(std::atan2(outwards.y, outwards.x)) / 45) + 8) % cursors.size()];
}

/// `side` is -1, 0 or 1 along each axis. The box keeps at least a px, and with `inProportion` its shape.
Rect resizedBox(const Rect& box, Vec2 side, Vec2 to, bool inProportion) {
    Vec2 size = box.size();
    if (side.x != 0) size.x = std::max(1.0, side.x > 0 ? to.x - box.left : box.right() - to.x);
    if (side.y != 0) size.y = std::max(1.0, side.y > 0 ? to.y - box.top : box.bottom() - to.y);
    if (inProportion && side.x != 0 && side.y != 0 && box.width > 0 && box.height > 0)
        size = box.size() * std::max(size.x / box.width, size.y / box.height);
    size = tidied(size);
    return {side.x < 0 ? box.right() - size.x : box.left, side.y < 0 ? box.bottom() - size.y : box.top, size.x, size.y};
}

Handle::Look lookOfSide(Vec2 side, Vec2 pixels) {
    const bool hasCorners = std::min(pixels.x, pixels.y) >= roomForCorners;
    const double along = side.x == 0 ? pixels.x : pixels.y;
    const double across = side.x == 0 ? pixels.y : pixels.x;
    const bool isCorner = side.x != 0 && side.y != 0;
    const bool shown = hasCorners ? isCorner || along >= roomForMiddle : !isCorner && along <= across;
    return shown ? Handle::Look::corner : Handle::Look::none;
}

/// An object on a track grows to both sides, so that the track stays. One that is turned by an `angle` of its own keeps
/// its far side in place.
QString resizeOne(Object& object, Rect to, double angle) {
    const Rect from = boundsOf(object);
    if (object.hasMotion()) {
        to.width = std::max(1.0, 2 * to.width - from.width);
        to.left = from.centre().x - to.width / 2;
    }
    to = translated(to, sim::Pose{from.centre(), {}, angle}.apply(to.centre()) - to.centre());
    stretch(object, from, to);
    return sizeText(to.size());
}

Handle turnHandle(const Rect& box, const sim::Pose& pose, double angle, double knobReach) {
    const Vec2 centre = pose.apply(box.centre());
    const Vec2 top = pose.apply({box.centre().x, box.top});
    const Vec2 up = Rotation::ofDegrees(pose.angle).apply({0, -1});
    const auto drag = [=](Edit& edit, const HandlePull& pull) {
        const Vec2 arm = pull.to + up * knobReach - centre;
        const double step = pull.snaps ? turnStep : 1;
        const double total = std::round((angle + toDegrees(std::atan2(cross(up, arm), dot(up, arm)))) / step) * step;
        turn(edit.put.front(), total - angle);
        return QString("%1°").arg(std::remainder(total, 360) + 0.0);
    };
    return {.text = BoxText::tr("Turn"),
            .hint = BoxText::tr("Drag to turn"),
            .at = top,
            .drag = drag,
            .look = Handle::Look::knob,
            .cursor = Qt::PointingHandCursor,
            .shift = up * knobGap,
            .tether = top,
            .snaps = false,
            .reshapesBody = true};
}

}  // namespace

Handles resizeHandles(const EditContext& context, const Handle& model, const Rect& box, const sim::Pose& pose,
                      const std::function<QString(Edit&, const Rect&)>& resize) {
    constexpr std::array<Vec2, 8> sides{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    const Rotation rotation = Rotation::ofDegrees(pose.angle);
    const Vec2 half = box.size() / 2;
    Handles handles;
    for (const Vec2 side : sides) {
        Handle& handle = handles.emplace_back(model);
        handle.at = pose.apply(box.centre() + Vec2{side.x * half.x, side.y * half.y});
        handle.look = lookOfSide(side, box.size() / context.pixels(1));
        handle.cursor = resizeCursor(rotation.apply(side));
        handle.shift = rotation.apply(side) * handleGap;
        handle.edge = rotation.apply({side.x == 0 ? half.x : 0, side.y == 0 ? half.y : 0});
        handle.drag = [=](Edit& edit, const HandlePull& pull) {
            return resize(edit, resizedBox(box, side, pose.undo(pull.to), pull.shift));
        };
    }
    return handles;
}

void addBoxHandles(Handles& handles, const EditContext& context) {
    const Ids& ids = context.selection().ids();
    if (ids.empty()) return;
    const Handle model{.text = BoxText::tr("Resize"),
                       .hint = BoxText::tr("Drag to resize · Shift keeps the proportions"),
                       .reshapesBody = true};
    const Objects objects = objectsOf(context.document(), ids);
    if (cellWithin(context.document(), objects)) return;  // a terrain is painted larger
    if (std::ranges::any_of(objects, isBrokenInstance)) return;
    const Rect box = wholeBoundsOf(context.document(), objects);
    if (box.size() == Vec2{}) return;

    const Object* object = context.selection().single();
    if (!object || object->instance()) {
        const auto resizeAll = [box, &context](Edit& edit, const Rect& to) {
            for (Object& each : edit.put)
                if (!actsEverywhere(context.document(), each)) stretch(each, box, to);
            return sizeText(to.size());
        };
        for (Handle& handle : resizeHandles(context, model, box, {}, resizeAll)) handles.push_back(std::move(handle));
        return;
    }
    const sim::World& world = context.document().world();
    const sim::Body& body = *world.find(object->id);
    const sim::Pose pose = homePoseOf(world, body);
    const auto resize = [angle = body.angle](Edit& edit, const Rect& to) {
        return resizeOne(edit.put.front(), to, angle);
    };
    for (Handle& handle : resizeHandles(context, model, box, pose, resize)) handles.push_back(std::move(handle));
    if (canTurn(*object)) handles.push_back(turnHandle(box, pose, body.angle, context.pixels(knobGap)));
}

void addLevelHandles(Handles& handles, const EditContext& context) {
    if (context.shown().isPrefab()) return;
    const LevelSettings& settings = context.document().settings();
    const auto moveSpawn = [](Edit& edit, const HandlePull& pull) {
        return offsetText(edit.settings->spawn = pull.to);
    };
    handles.push_back({.text = BoxText::tr("Move Spawn"),
                       .hint = BoxText::tr("Drag to move the spawn"),
                       .at = settings.spawn,
                       .drag = moveSpawn,
                       .look = Handle::Look::none,
                       .area = sim::heroBox(settings.hero, settings.spawn)});

    const Handle model{
        .text = BoxText::tr("Resize Level"),
        .hint = BoxText::tr("Drag to resize the level"),
    };
    const auto resize = [](Edit& edit, const Rect& to) { return sizeText((edit.settings->bounds = to).size()); };
    // Clear of the handles of a floor that lies along the bounds, and of a rubber band begun outside them.
    for (Handle& handle : resizeHandles(context, model, settings.bounds, {}, resize)) {
        handle.shift = handle.shift * 4;
        handle.edge = {};
        if (handle.look == Handle::Look::corner) handle.look = Handle::Look::frame;
        handles.push_back(std::move(handle));
    }
}

}  // namespace ledge
