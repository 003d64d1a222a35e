#pragma once

#include "sim/pose.h"

namespace ledge {

// A level gives each shape and track as it lies with its ancestors at home and unturned. The *frame* of a body is the
// pose of its parent, which takes those coordinates to where they are seen.

/// Its furthest ancestor, or else itself.
const sim::Body& rootOf(const sim::World& world, const sim::Body& body);

/// How far a body's own motion has moved and turned it within its frame.
struct OwnPose {
    Vec2 offset;
    double angle = 0;  // degrees
};

inline OwnPose ownPoseAtHome(const sim::Body& body) { return {{}, body.angle}; }
sim::Pose poseWithin(const sim::Pose& frame, const sim::Body& body, const OwnPose& own);
/// The inverse of `poseWithin`.
OwnPose ownPoseOf(const sim::Pose& frame, const sim::Body& body, const sim::Pose& pose);

/// How a body lies as it was placed: unmoved, but turned by its own angle and those of its ancestors.
sim::Pose homePoseOf(const sim::World& world, const sim::Body& body);
/// Its frame then. Its track and its handles are drawn in this, where they hold still.
sim::Pose homeFrameOf(const sim::World& world, const sim::Body& body);

}  // namespace ledge
