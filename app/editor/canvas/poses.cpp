#include "editor/canvas/poses.h"

namespace ledge {

const sim::Body& rootOf(const sim::World& world, const sim::Body& body) {
    const sim::Body* parent = parentOf(world, body);
    return parent ? rootOf(world, *parent) : body;
}

std::vector<const sim::Body*> withAncestors(const sim::World& world, const sim::Body& body) {
    std::vector<const sim::Body*> bodies;
    for (const sim::Body* next = &body; next; next = parentOf(world, *next)) bodies.push_back(next);
    return bodies;
}

void forEachInFamily(const sim::World& world, const sim::Body& body, FunctionRef<void(const sim::Body&)> visit) {
    visit(body);
    world.forEachChild(body.id, [&](const sim::Body& child) { forEachInFamily(world, child, visit); });
}

bool movesOrRides(const sim::World& world, const sim::Body& body) {
    const sim::Body* parent = parentOf(world, body);
    return body.mover || body.spin != 0 || (parent && movesOrRides(world, *parent));
}

sim::Pose poseWithin(const sim::Pose& frame, const sim::Body& body, const OwnPose& own) {
    const Vec2 follows = body.box.centre();
    return {body.box.centre(), frame.apply(follows + own.offset) - follows, own.angle + frame.angle};
}

OwnPose ownPoseOf(const sim::Pose& frame, const sim::Body& body, const sim::Pose& pose) {
    const Vec2 follows = body.box.centre();
    const Vec2 travel = pose.apply(body.box.centre()) - body.box.centre();
    return {toHome(frame, follows + travel) - follows, pose.angle - frame.angle};
}

sim::Pose homePoseOf(const sim::World& world, const sim::Body& body) {
    return poseWithin(homeFrameOf(world, body), body, ownPoseAtHome(body));
}

sim::Pose homeFrameOf(const sim::World& world, const sim::Body& body) {
    const sim::Body* parent = parentOf(world, body);
    return parent ? homePoseOf(world, *parent) : sim::Pose{};
}

Vec2 toHome(const sim::Pose& pose, Vec2 point) {
    if (pose.angle == 0) return point - pose.offset;
    return pose.pivot + Rotation::ofDegrees(pose.angle).undo(point - pose.offset - pose.pivot);
}

}  // namespace ledge
