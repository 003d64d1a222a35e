#pragma once

#include <QCoreApplication>
#include <functional>

#include "editor/tools/handles/handle.h"
#include "editor/tools/tool.h"

namespace ledge {

/// A line as it is being drawn, in level coordinates.
struct Line {
    std::vector<PathNode> nodes = {};
    bool closed = false;
};

/// How a line becomes an object.
struct LineToolSpec {
    const char* stem;  // of its id
    QString text;      // of the undo step
    QString startHint;
    QString nextHint;
    std::function<ObjectData(const Line&)> make;
    std::size_t fewestPoints = 2;
    bool closes = false;  // by a click on its first point
    bool curves = false;  // by a drag from a point
    Vec2 deck = {};       // the size of a platform that runs along it, so that its edges snap too
    bool dragsCallZones = false;
};

/// Makes an object from a row of clicks: a path, an elevator or a polygon.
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

    QString hint() const override;
    QCursor cursor() const override;
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    Vec2 nextPoint(const Pointer& pointer) const;
    bool closesAt(Vec2 point) const;
    void addPoint(const Pointer& pointer);
    /// Those of the selected elevator, between drawings.
    Handles zoneHandles() const;
    std::optional<Handle> zoneHandleAt(Vec2 point) const;

    LineToolSpec spec_;
    Line line_;
    Pointer pressed_;
    std::optional<Handle> pressedZone_;
    bool curving_ = false;
    std::unique_ptr<Drag> zoneDrag_;
};

}  // namespace ledge
