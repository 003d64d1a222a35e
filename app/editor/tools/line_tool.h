#pragma once

#include <QCoreApplication>
#include <functional>

#include "editor/document/level_scale.h"
#include "editor/tools/handles/handle.h"
#include "editor/tools/tool.h"
#include "editor/tools/track_target.h"

namespace ledge {

/// A line as it is being drawn, in level coordinates.
struct Line {
    std::vector<PathNode> nodes = {};
    bool closed = false;
    LevelScale scale = {};
};

/// How a line becomes an object.
struct LineToolSpec {
    const char* stem;  // of its id
    QString text;      // of the undo step
    QString startHint;
    QString nextHint;
    std::function<Object(const Line&)> make;  // but for its id
    std::size_t fewestPoints = 2;
    bool closes = false;  // by a click on its first point
    bool curves = false;  // by a drag from a point
    Vec2 deck = {};       // the usual size of a platform that runs along it, so that its edges snap too
    bool dragsCallZones = false;
    QString targetHint = {};  // for a line that is a track, when it goes to the selected object
};

/// Makes an object from a row of clicks: a path, an elevator or a polygon. A track may go to the selected object.
class LineTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(LineTool)

public:
    LineTool(EditContext& context, LineToolSpec spec) : Tool(context), spec_(std::move(spec)) {}

    void press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drop() override;
    void abandonDrag() override;
    bool doubleClick(const Pointer& pointer) override;
    bool isBusy() const override { return !line_.nodes.empty() || zoneDrag_; }
    void cancel() override;
    void finish() override;
    bool canTakeBack() const override { return !line_.nodes.empty(); }
    void takeBack() override { line_.nodes.pop_back(); }
    bool usesSelection() const override { return isTrack() && trackTargetOf(context(), {}); }
    bool usesCells() const override { return isTrack(); }

    QString hint() const override;
    QCursor cursor() const override;
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    /// A line in the making. Its nodes are in the frame of its target, if it has one.
    struct Drawing : Line {
        std::optional<TrackTarget> target = {};
        Vec2 grip = {};  // from the target's anchor to where the mouse took hold of it

        sim::Pose frame() const { return target ? target->frame : sim::Pose{}; }
    };

    bool isTrack() const { return !spec_.targetHint.isEmpty(); }
    Motion sampleMotion() const { return spec_.make({.nodes = {{}}}).placement.motion; }
    /// The drawing in hand, or else the one that a press there would start.
    Drawing drawingAt(const Pointer& pointer) const;
    Object objectOf(const Drawing& drawing) const;
    Vec2 nextPoint(const Drawing& drawing, const Pointer& pointer) const;
    bool closesAt(Vec2 point) const;
    void addPoint(const Pointer& pointer);
    void paintNodes(QPainter& painter, const Drawing& next) const;
    /// Those of the selected elevator, between drawings.
    Handles zoneHandles() const;
    std::optional<Handle> zoneHandleAt(Vec2 point) const;

    LineToolSpec spec_;
    Drawing line_;
    Pointer pressed_;
    std::optional<Handle> pressedZone_;
    bool curving_ = false;
    std::unique_ptr<Drag> zoneDrag_;
};

}  // namespace ledge
