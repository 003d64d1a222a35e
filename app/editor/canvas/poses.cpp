#include "editor/canvas/poses.h"

namespace ledge {

const sim::Body& rootOf(const sim::World& world, const sim::Body& body) {
    const sim::Body* parent = world.parentOf(body);
    return parent ? rootOf(world, *parent) : body;
}

sim::Pose poseWithin(const sim::Pose& frame, const sim::Body& body, const OwnPose& own) {
    return sim::carriedBy(frame, body, {body.box.centre(), own.offset, own.angle});
}

OwnPose ownPoseOf(const sim::Pose& frame, const sim::Body& body, const sim::Pose& pose) {
    const Vec2 follows = body.upright ? body.position : body.box.centre();
    const Vec2 travel = pose.apply(body.box.centre()) - body.box.centre();
    return {frame.undo(follows + travel) - follows, body.upright ? pose.angle : pose.angle - frame.angle};
}

sim::Pose homePoseOf(const sim::World& world, const sim::Body& body) {
    return poseWithin(homeFrameOf(world, body), body, ownPoseAtHome(body));
}

sim::Pose homeFrameOf(const sim::World& world, const sim::Body& body) {
    const sim::Body* parent = world.parentOf(body);
    return parent ? homePoseOf(world, *parent) : sim::Pose{};
}

}  // namespace ledge
