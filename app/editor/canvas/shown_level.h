#pragma once

#include <unordered_map>

#include "editor/canvas/extent_index.h"
#include "editor/canvas/poses.h"
#include "editor/session/level_session.h"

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
    /// A prefab has no bounds, spawn or hero to show.
    bool isPrefab() const { return session_.editsPrefab(); }

    const ExtentIndex& extents() const { return extents_; }
    bool isHidden(const sim::Body& body) const { return document().hidesAny() && document().isHidden(body.name); }

    /// Where a body is drawn just now.
    sim::Pose poseOf(const sim::Body& body) const;
    /// The same for its parent, whose frame its own motion happens in.
    sim::Pose frameOf(const sim::Body& body) const;
    /// Keeps a body, with all that it is attached to and all that is attached to those, as it lies now until
    /// `releaseHeld`, so that it can be dragged. One that has dropped out of the level is held at home.
    void hold(const sim::Body& body);
    /// The same, but as they were placed.
    void holdAtHome(const sim::Body& body);
    void releaseHeld() { held_.clear(); }
    void forEachHeld(FunctionRef<void(const sim::Body&)> visit) const;
    bool isHeld(const sim::Body& body) const {
        return !held_.empty() && held_.contains(rootOf(frame().world, body).id);
    }

private:
    LevelSession& session_;
    ExtentIndex extents_;
    std::unordered_map<sim::BodyId, OwnPose> held_;
};

}  // namespace ledge
