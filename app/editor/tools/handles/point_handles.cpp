#include <QCoreApplication>

#include "editor/commands/points.h"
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

Handle pointHandle(const Object& object, std::size_t index, Vec2 at, Vec2 neighbour, const sim::Pose& pose) {
    const auto drag = [=](Edit& edit, const HandlePull& pull) {
        const Vec2 wanted = pose.angle == 0 ? pull.to : tidied(toHome(pose, pull.to));
        const Vec2 to = pull.shift ? neighbour + straightened(wanted - neighbour) : wanted;
        movePoint(edit.put.front(), index, to);
        return offsetText(tidied(to - neighbour));
    };
    const auto* platform = std::get_if<Platform>(&object.data);
    const QString hint =
        motionAs<Path>(object)
            ? PointText::tr("Drag to move · Shift keeps the leg straight · Double-click: curve or corner")
            : PointText::tr("Drag to move · Shift keeps the leg straight");
    return {.text = PointText::tr("Move Point"),
            .hint = hint,
            .at = pose.apply(at),
            .drag = drag,
            .point = index,
            .deck = platform ? platform->size : Vec2{},
            .reshapesBody = !platform};
}

}  // namespace

void addPointHandles(Handles& handles, const Object& object, const sim::Pose& pose) {
    const std::vector<Vec2> points = pointsOf(object);
    for (std::size_t i = 0; i < points.size(); ++i)
        handles.push_back(pointHandle(object, i, points[i], points[i > 0 ? i - 1 : 1], pose));

    const Path* path = motionAs<Path>(object);
    for (std::size_t i = 0; path && i < points.size(); ++i) {
        const PathNode& node = path->nodes[i];
        if (node.in != Vec2{}) handles.push_back(controlHandle(i, points[i], node.in, &PathNode::in, &PathNode::out));
        if (node.out != Vec2{}) handles.push_back(controlHandle(i, points[i], node.out, &PathNode::out, &PathNode::in));
    }
}

}  // namespace ledge
