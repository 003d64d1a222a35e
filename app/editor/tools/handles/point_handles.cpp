#include <QCoreApplication>

#include "editor/commands/point_edits.h"
#include "editor/commands/reshape.h"
#include "editor/tools/handles/handle.h"

namespace ledge {
namespace {

class PointText {
    Q_DECLARE_TR_FUNCTIONS(PointHandles)
};

using Control = Vec2 PathNode::*;

/// Whether its two handles lie on one line, as far as whole px allow.
bool isSmoothNode(const PathNode& node) {
    return dot(node.in, node.out) < 0 &&
           std::abs(cross(node.in, node.out)) <= 0.08 * length(node.in) * length(node.out);
}

Handle controlHandle(std::size_t index, Vec2 nodeAt, Vec2 offset, Control control, Control other) {
    const auto drag = [=](Edit& edit, const HandlePull& pull) {
        PathNode& node = motionAs<Path>(edit.put.front())->nodes[index];
        const Vec2 arm = tidied(pull.to - nodeAt);
        if (arm != node.*control && arm != Vec2{} && isSmoothNode(node) && !pull.shift && !pull.alt)
            node.*other = tidied(arm * (-length(node.*other) / length(arm)));
        return offsetText(node.*control = arm);
    };
    return {.text = PointText::tr("Bend Path"),
            .hint = PointText::tr("Drag to bend the path · Shift moves this side alone"),
            .at = nodeAt + offset,
            .drag = drag,
            .look = Handle::Look::control,
            .tether = nodeAt,
            .point = index};
}

Handle pointHandle(const Object& object, std::size_t index, Vec2 at, Vec2 neighbour) {
    const auto drag = [=](Edit& edit, const HandlePull& pull) {
        const Vec2 to = pull.shift ? neighbour + straightened(pull.to - neighbour) : pull.to;
        movePoint(edit.put.front(), index, to);
        return offsetText(tidied(to - neighbour));
    };
    const bool isOnTrack = index < trackPointCount(object);
    const QString hint =
        isOnTrack && motionAs<Path>(object)
            ? PointText::tr("Drag to move · Shift keeps the leg straight · Double-click: curve or corner")
            : PointText::tr("Drag to move · Shift keeps the leg straight");
    return {.text = PointText::tr("Move Point"),
            .hint = hint,
            .at = at,
            .drag = drag,
            .point = index,
            .deck = isOnTrack ? boundsOf(object).size() : Vec2{},
            .reshapesBody = !isOnTrack};
}

}  // namespace

void addPointHandles(Handles& handles, const EditContext& context, const Object& object) {
    const std::vector<Vec2> points = pointsOf(object);
    const std::size_t onTrack = trackPointCount(object);
    const std::size_t first = handles.size();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const bool startsLine = i == 0 || i == onTrack;
        handles.push_back(pointHandle(object, i, points[i], points[startsLine ? i + 1 : i - 1]));
    }

    const Path* path = motionAs<Path>(object);
    for (std::size_t i = 0; path && i < onTrack; ++i) {
        const PathNode& node = path->nodes[i];
        if (node.in != Vec2{}) handles.push_back(controlHandle(i, points[i], node.in, &PathNode::in, &PathNode::out));
        if (node.out != Vec2{}) handles.push_back(controlHandle(i, points[i], node.out, &PathNode::out, &PathNode::in));
    }

    for (std::size_t i = first; i < handles.size(); ++i)
        handles[i].frame = poseOfLine(context, object, handles[i].reshapesBody ? PointLine::outline : PointLine::track);
}

sim::Pose poseOfLine(const EditContext& context, const Object& object, PointLine line) {
    const sim::World& world = context.document().world();
    const sim::Body& body = *world.find(object.id);
    return line == PointLine::track ? homeFrameOf(world, body) : homePoseOf(world, body);
}

}  // namespace ledge
