#pragma once

#include <QCoreApplication>
#include <functional>

#include "editor/commands/arrange.h"
#include "editor/document/level_scale.h"
#include "editor/tools/drag.h"
#include "editor/tools/tool.h"

namespace ledge {

/// A click or a drag, snapped.
struct Stroke {
    Vec2 from = {};
    std::optional<Vec2> to = {};  // empty for a click
    bool shift = false;
    double gridSize = 0;
    bool isFromCentre = false;  // it starts on what is to be its middle
    LevelScale scale = {};

    /// The dragged box, which is never flat.
    Rect box() const;
    /// For a click a platform of that size, at the level's scale, and for a drag one as wide as that.
    TopBox deck(Vec2 usual) const;
};

/// Where a click puts the bottom of an object.
enum class Stands : std::uint8_t {
    anywhere,
    onGroundAtHand,  // on the top of the ground, if the click is near that
    onGroundBeneath
};

/// How a stroke becomes an object.
struct PlaceToolSpec {
    std::string stem;  // of its id
    QString text;      // of the undo step
    QString hint;
    std::function<Object(const Stroke&)> make;  // but for its id
    Stands stands = Stands::anywhere;
    Vec2 deck = {};  // the usual size of a platform whose position the stroke gives, so that its edges snap too
    /// What is shown beside the cursor during a drag.
    std::function<QString(const Object&)> readout = [](const Object& made) { return sizeText(boundsOf(made).size()); };
    /// Fits what was made, which has its id and its parent by then, to the rest of the level.
    std::function<void(Object&, const Stroke&, const Document&)> fit = {};
    /// For a tool that makes several objects at once. It is given what a click at each end of the stroke would make,
    /// with ids that stand in for fresh ones. If it gives none, the stroke makes one object.
    std::function<Objects(const Stroke&, Object first, Object last, const Document&)> group = {};
    /// The name of the tool that takes over once that has been placed, if any should.
    std::function<QString(const Object&, const Document&)> nextTool = {};
};

/// Makes an object with one click or one drag. What is drawn on a carrier attaches to it. A drag from an object of the
/// tool's own role draws a wire, if that role has them.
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

    Gesture gesture() const { return gesture_; }
    bool isWiring() const { return wire_ != nullptr; }

private:
    std::optional<Candidate> candidateOnFloor(const Pointer& click) const;
    Candidate candidateAtStroke(const Pointer& from, const std::optional<Pointer>& to) const;
    Objects groupFor(const Pointer& from, const std::optional<Pointer>& to) const;
    void paintGroup(QPainter& painter, const Objects& group) const;
    const Object* ownWireSourceAt(Vec2 point) const;
    std::vector<const sim::Body*> carriersNear(Vec2 point) const;
    void put(const Pointer& pointer, bool dragged);

    PlaceToolSpec spec_;
    Pointer pressed_;
    std::string newId_;
    std::string inHand_;    // the id of what the stroke has put so far
    Objects group_;         // which is put only once the stroke ends
    std::string wireFrom_;  // the id of what was pressed, if a drag is to be a wire from that
    std::unique_ptr<Drag> wire_;
    Gesture gesture_ = Gesture::none;
};

}  // namespace ledge
