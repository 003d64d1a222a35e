#include "editor/tools/handles/motion_handles.h"

#include <QCoreApplication>
#include <algorithm>

#include "editor/commands/reshape.h"

namespace ledge {
namespace {

class MotionText {
    Q_DECLARE_TR_FUNCTIONS(MotionHandles)
};

// A kind of motion has handles by having an overload, here or declared in motion_handles.h.
template <typename Kind>
void addKindHandles(Handles& /*handles*/, const Kind& /*kind*/, const MotionOwner& /*owner*/) {}

void addKindHandles(Handles& handles, const Ellipse& ellipse, const MotionOwner& owner) {
    const Vec2 centre = owner.mount.position;
    for (const Vec2 side : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const auto drag = [=](Edit& edit, const HandlePull& pull) {
            Vec2& radii = motionAs<Ellipse>(edit.put.front())->radii;
            const double radius = std::max(1.0, dot(tidied(pull.to - centre), side));
            radii = {side.x != 0 || pull.shift ? radius : radii.x, side.y != 0 || pull.shift ? radius : radii.y};
            return offsetText(radii);
        };
        handles.push_back({.text = MotionText::tr("Change Radius"),
                           .hint = MotionText::tr("Drag to change the radius · Shift makes a circle"),
                           .at = centre + Vec2{side.x * ellipse.radii.x, side.y * ellipse.radii.y},
                           .drag = drag,
                           .cursor = side.x != 0 ? Qt::SizeHorCursor : Qt::SizeVerCursor});
    }
}

void addKindHandles(Handles& handles, const Looping& looping, const MotionOwner& owner) {
    const bool isLevel = looping.direction == Direction::left || looping.direction == Direction::right;
    const auto axis = isLevel ? &Vec2::x : &Vec2::y;
    const Interval span = spanOf(looping, owner.mount);
    for (const auto end : {&Interval::low, &Interval::high}) {
        const auto drag = [=](Edit& edit, const HandlePull& pull) {
            Interval wanted = span;
            wanted.*end =
                end == &Interval::low ? std::min(pull.to.*axis, span.high - 1) : std::max(pull.to.*axis, span.low + 1);
            if (wanted != span) motionAs<Looping>(edit.put.front())->span = wanted;
            return QString::number(wanted.high - wanted.low);
        };
        Vec2 at = owner.mount.position;
        at.*axis = span.*end;
        handles.push_back({.text = MotionText::tr("Change Span"),
                           .hint = MotionText::tr("Drag to where it wraps"),
                           .at = at,
                           .drag = drag,
                           .cursor = isLevel ? Qt::SizeHorCursor : Qt::SizeVerCursor});
    }
}

void addKindHandles(Handles& handles, const Falling& /*falling*/, const MotionOwner& owner) {
    const auto drag = [mount = owner.mount](Edit& edit, const HandlePull& pull) {
        std::optional<double>& depth = motionAs<Falling>(edit.put.front())->depth;
        depth = std::max(1.0, tidied(pull.to - mount.position).y);
        if (pull.to.y >= mount.bounds.bottom()) depth.reset();
        return depth ? QString::number(*depth) : MotionText::tr("no limit");
    };
    handles.push_back({.text = MotionText::tr("Change Depth"),
                       .hint = MotionText::tr("Drag to how far it sinks · Below the level: no limit"),
                       .at = drawnTrack(owner.body, owner.mount.bounds, {}).back(),
                       .drag = drag,
                       .cursor = Qt::SizeVerCursor});
}

void addKindHandles(Handles& handles, const Seesaw& seesaw, const MotionOwner& owner) {
    const Vec2 centre = owner.body.box.centre();
    const Rotation level = Rotation::ofDegrees(owner.body.angle);
    const auto drag = [=](Edit& edit, const HandlePull& pull) {
        const Vec2 arm = level.undo(pull.to - centre);
        const double step = pull.shift ? 15 : 1;
        const double angle = std::round(toDegrees(std::atan2(std::abs(arm.y), std::abs(arm.x))) / step) * step;
        return QString("%1°").arg(motionAs<Seesaw>(edit.put.front())->maxAngle = angle);
    };
    const Vec2 end = Rotation::ofDegrees(seesaw.maxAngle).apply({owner.mount.size.x / 2, 0});
    for (const Vec2 arm : {end, mirrored(end, Axis::x)})
        handles.push_back({.text = MotionText::tr("Change Angle"),
                           .hint = MotionText::tr("Drag to how far it tips · Shift goes by 15°"),
                           .at = centre + level.apply(arm),
                           .drag = drag,
                           .cursor = Qt::SizeVerCursor,
                           .snaps = false});
}

void addKindHandles(Handles& handles, const Elevator& elevator, const MotionOwner& owner) {
    for (std::size_t i = 0; i < elevator.floors.size(); ++i) {
        const std::optional<Rect> zone = callZoneOf(elevator.floors[i], owner.mount.size);
        if (!zone) continue;
        const Vec2 floor = owner.mount.position + elevator.floors[i].at;
        const Rect area = translated(*zone, floor);
        const auto place = [=](Edit& edit, const Rect& to) {
            if (to != area) motionAs<Elevator>(edit.put.front())->floors[i].call.zone = translated(to, -floor);
            return sizeText(to.size());
        };
        const auto move = [=](Edit& edit, const HandlePull& pull) {
            return place(edit, {pull.to.x, pull.to.y, area.width, area.height});
        };
        handles.push_back({.text = MotionText::tr("Move Call Zone"),
                           .hint = MotionText::tr("Call zone: a hero standing here calls the elevator · Drag to move"),
                           .at = area.topLeft(),
                           .drag = move,
                           .look = Handle::Look::none,
                           .area = area});

        const Handle model{MotionText::tr("Resize Call Zone"), MotionText::tr("Drag to resize the call zone")};
        for (Handle& handle : resizeHandles(owner.context, model, area, {}, place))
            if (handle.edge.x == 0) handles.push_back(std::move(handle));  // its top and bottom run along the platform
    }
}

}  // namespace

void addMotionHandles(Handles& handles, const EditContext& context, const Object& object) {
    const sim::World& world = context.document().world();
    const MotionOwner owner{context, *world.find(object.id), mountOf(object, world.settings().bounds)};
    const std::size_t first = handles.size();
    std::visit([&](const auto& kind) { addKindHandles(handles, kind, owner); }, object.placement.motion);
    for (std::size_t i = first; i < handles.size(); ++i) handles[i].frame = homeFrameOf(world, owner.body);
}

}  // namespace ledge
