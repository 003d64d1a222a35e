#pragma once

#include <QObject>
#include <unordered_map>

#include "editor/canvas/extent_index.h"
#include "editor/canvas/overlay.h"
#include "editor/document/selection.h"
#include "editor/editing/snapper.h"
#include "editor/playback/playback.h"
#include "sim/pose.h"

namespace ledge {

class PanZoomView;

/// The mouse, in level coordinates.
struct Pointer {
    Vec2 at;
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
};

/// What the canvas's layers, tools and commands share.
class Stage : public QObject {
    Q_OBJECT

public:
    Stage(Document& document, Selection& selection, Playback& playback, const PanZoomView& view);

    Document& document() const { return document_; }
    Selection& selection() const { return selection_; }
    Playback& playback() const { return playback_; }
    const Frame& frame() const { return playback_.frame(); }

    const ExtentIndex& extents() const { return extents_; }
    bool isHidden(const sim::Body& body) const { return document_.hidesAny() && document_.isHidden(body.name); }

    CanvasSight sight() const;
    /// The length in the level of so many px on the screen.
    double pixels(double count) const;
    /// Empty while the mouse is elsewhere.
    const std::optional<Pointer>& pointer() const { return pointer_; }
    void setPointer(const std::optional<Pointer>& pointer) { pointer_ = pointer; }

    /// Tells the user why if the edit is refused.
    bool apply(Edit edit, Gesture gesture = Gesture::none);

    /// Where a body is drawn just now.
    sim::Pose poseOf(const sim::Body& body) const;
    /// Draws a body, and what is attached to it, in that pose until `releaseHeld`, so that it can be dragged.
    void hold(const sim::Body& body, const sim::Pose& pose) { held_[body.id] = pose; }
    void releaseHeld() { held_.clear(); }
    void forEachHeld(FunctionRef<void(const sim::Body&)> visit) const;
    bool isHeld(const sim::Body& body) const {
        return !held_.empty() && (held_.contains(body.id) || held_.contains(body.parent));
    }

    double gridSize() const;
    bool isSnapping() const { return snapping_; }
    void setSnapping(bool snapping);
    /// Ctrl inverts the setting.
    bool snapsWith(const Pointer& pointer) const { return snapping_ != pointer.ctrl; }
    /// How far to move the subject. With snapping off, its first point goes onto a whole px.
    Vec2 pull(const SnapSubject& subject, const Pointer& pointer);
    /// Where the pointer is, snapped.
    Vec2 snapped(const Pointer& pointer);
    Snapper& snapper() { return snapper_; }

signals:
    /// A tool or a command may emit these.
    void message(const QString& text);
    void repaintNeeded();
    void toolRequested(const QString& name);

    void snappingChanged();

private:
    Document& document_;
    Selection& selection_;
    Playback& playback_;
    const PanZoomView& view_;
    ExtentIndex extents_;
    std::optional<Pointer> pointer_;
    std::unordered_map<sim::BodyId, sim::Pose> held_;
    Snapper snapper_;
    bool snapping_ = true;
};

/// How a body lies as it was placed: unmoved, but turned by its own angle or its parent's.
sim::Pose homePoseOf(const sim::World& world, const sim::Body& body);

/// The inverse of `Pose::apply`.
Vec2 toHome(const sim::Pose& pose, Vec2 point);

/// Without the last digits that arithmetic on mouse positions leaves, so that a level file has 96 and not 95.99999999.
Vec2 tidied(Vec2 point);

}  // namespace ledge
