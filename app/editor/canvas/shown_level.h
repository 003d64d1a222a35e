#pragma once

#include <unordered_map>

#include "editor/canvas/extent_index.h"
#include "editor/session/level_session.h"
#include "sim/pose.h"

namespace ledge {

/// A level as the canvas shows it: which bodies are drawn, and where.
class ShownLevel {
public:
    explicit ShownLevel(LevelSession& session) : session_(session), extents_(session.document()) {}

    const Document& document() const { return session_.document(); }
    const Selection& selection() const { return session_.selection(); }
    const Playback& playback() const { return session_.playback(); }
    const Frame& frame() const { return playback().frame(); }
    double gridSize() const;

    const ExtentIndex& extents() const { return extents_; }
    bool isHidden(const sim::Body& body) const { return document().hidesAny() && document().isHidden(body.name); }

    /// Where a body is drawn just now.
    sim::Pose poseOf(const sim::Body& body) const;
    /// Draws a body, and what is attached to it, in that pose until `releaseHeld`, so that it can be dragged.
    void hold(const sim::Body& body, const sim::Pose& pose) { held_[body.id] = pose; }
    void releaseHeld() { held_.clear(); }
    void forEachHeld(FunctionRef<void(const sim::Body&)> visit) const;
    bool isHeld(const sim::Body& body) const {
        return !held_.empty() && (held_.contains(body.id) || held_.contains(body.parent));
    }

private:
    LevelSession& session_;
    ExtentIndex extents_;
    std::unordered_map<sim::BodyId, sim::Pose> held_;
};

/// How a body lies as it was placed: unmoved, but turned by its own angle or its parent's.
sim::Pose homePoseOf(const sim::World& world, const sim::Body& body);

/// The inverse of `Pose::apply`.
Vec2 toHome(const sim::Pose& pose, Vec2 point);

}  // namespace ledge
