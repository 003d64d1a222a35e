#pragma once

#include <QObject>
#include <unordered_map>
#include <unordered_set>

#include "editor/canvas/poses.h"
#include "editor/document/document.h"
#include "geometry/rect_index.h"

namespace ledge {

/// Finds objects by all that the canvas draws for them. That is more than the simulation's index covers: it has the
/// track of a platform that waits for a trigger.
class ExtentIndex : public QObject {
    Q_OBJECT

public:
    explicit ExtentIndex(const Document& document);

    /// Visits once, in no particular order, every body whose extent touches the area.
    void forEachIn(const Rect& area, FunctionRef<void(const sim::Body&)> visit) const;
    /// The extent of several objects together; empty if none of them exists.
    std::optional<Rect> extentOf(const Ids& ids) const;

signals:
    /// An edit changed what is drawn in that area.
    void damaged(const ledge::Rect& area);
    void damagedAll();

private:
    void measureAll();
    void reindex();
    void follow(const Change& change);
    void measureWithReferrers(const std::string& id, std::optional<Rect>& damage);
    void measure(const std::string& id, std::optional<Rect>& damage);
    bool measureStroke(const sim::Body& body, std::optional<Rect>& damage);

    const Document& document_;
    Rect bounds_;  // the level's, when all was measured
    std::unordered_map<sim::BodyId, Rect> extents_;
    std::unordered_map<std::string, std::string> partners_;  // that each object named when it was measured
    std::unordered_map<sim::BodyId, Object> terrains_;       // as they were when they were measured
    std::vector<sim::BodyId> indexed_;
    RectIndex index_;
    std::unordered_set<sim::BodyId> edited_;  // since the index was built, so it is wrong about them
};

/// The line drawn for a body's motion, as it is seen in that frame. An endless drop is only hinted at.
std::vector<Vec2> drawnTrack(const sim::Body& body, const Rect& levelBounds, const sim::Pose& frame);
/// The same in its frame at home.
std::vector<Vec2> drawnTrack(const sim::World& world, const sim::Body& body);

}  // namespace ledge
