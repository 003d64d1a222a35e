#pragma once

#include <QCoreApplication>
#include <functional>

#include "editor/tools/drag.h"
#include "editor/tools/tool.h"

namespace ledge {

/// A click or a drag, snapped.
struct Stroke {
    Vec2 from;
    std::optional<Vec2> to;  // empty for a click
    bool shift = false;
    double gridSize = 0;
};

/// How a stroke becomes an object.
struct PlaceToolSpec {
    const char* stem;  // of its id
    QString text;      // of the undo step
    QString hint;
    std::function<ObjectData(const Stroke&)> make;
    bool stands = false;  // a click near the top of the ground puts it on that
    Vec2 deck = {};       // the size of a platform whose position the stroke gives, so that its edges snap too
    /// What is shown beside the cursor during a drag.
    std::function<QString(const Object&)> readout = [](const Object& made) { return sizeText(boundsOf(made).size()); };
};

/// Makes an object with one click or one drag. What can be attached to a platform is, if it is drawn on one.
class PlaceTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    PlaceTool(EditContext& context, PlaceToolSpec spec) : Tool(context), spec_(std::move(spec)) {}

    void press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drop() override;
    void abandonDrag() override;
    bool doubleClick(const Pointer& /*pointer*/) override { return true; }  // or it would stack two
    bool isBusy() const override { return gesture_ != Gesture::none; }
    void cancel() override;

    QString hint() const override;
    void paint(QPainter& painter, const CanvasView& view) override;

private:
    struct Candidate {
        Object object;
        sim::Pose pose;  // of its parent
    };

    Candidate candidate(const Pointer& from, const std::optional<Pointer>& to) const;
    ObjectData make(const Pointer& from, const std::optional<Pointer>& to, const sim::Pose& pose) const;
    std::vector<const sim::Body*> platformsNear(Vec2 point) const;
    void put(const Pointer& pointer, bool dragged);

    PlaceToolSpec spec_;
    Pointer pressed_;
    std::string id_;  // of the object in hand
    Gesture gesture_ = Gesture::none;
};

}  // namespace ledge
