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
    bool isFromCentre = false;  // it starts on what is to be its middle

    /// The dragged box, which is never flat.
    Rect box() const;
    /// For a click a platform of that size, and for a drag one of that width.
    TopBox deck(Vec2 size) const;
};

/// How a stroke becomes an object.
struct PlaceToolSpec {
    std::string stem;  // of its id
    QString text;      // of the undo step
    QString hint;
    std::function<Object(const Stroke&)> make;  // but for its id
    bool stands = false;                        // a click near the top of the ground puts it on that
    Vec2 deck = {};  // the size of a platform whose position the stroke gives, so that its edges snap too
    /// What is shown beside the cursor during a drag.
    std::function<QString(const Object&)> readout = [](const Object& made) { return sizeText(boundsOf(made).size()); };
};

/// Makes an object with one click or one drag. What is drawn on a carrier attaches to it.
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

protected:
    /// What a stroke would put in the level.
    struct Candidate {
        Object object;
        sim::Pose pose;  // of its parent
    };

    virtual Candidate candidate(const Pointer& from, const std::optional<Pointer>& to) const;
    virtual QString undoText() const { return spec_.text; }

    const PlaceToolSpec& spec() const { return spec_; }
    /// In the coordinates of that frame, and snapped to all but the object in hand.
    Stroke strokeOf(const Pointer& from, const std::optional<Pointer>& to, const sim::Pose& frame) const;
    /// A new object, with no parent.
    Object make(const Stroke& stroke) const;

private:
    std::vector<const sim::Body*> carriersNear(Vec2 point) const;
    void put(const Pointer& pointer, bool dragged);

    PlaceToolSpec spec_;
    Pointer pressed_;
    std::string newId_;
    std::string inHand_;  // the id of what the stroke has put so far
    Gesture gesture_ = Gesture::none;
};

}  // namespace ledge
