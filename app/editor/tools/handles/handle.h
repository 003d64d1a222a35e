#pragma once

#include <functional>
#include <memory>

#include "editor/commands/arrange.h"
#include "editor/commands/point_edits.h"
#include "editor/tools/drag.h"

namespace ledge {

/// Where a handle has been dragged to.
struct HandlePull {
    Vec2 to;
    bool shift = false;
    bool alt = false;
    bool snaps = false;
};

/// A part of the selection, or of the level, that can be dragged.
struct Handle {
    enum class Look : std::uint8_t { corner, frame, point, control, knob, socket, cross, none };

    QString text;  // of the undo step
    QString hint;
    Vec2 at = {};
    /// Changes an edit that holds the selection, and the level's settings, as they were. Returns a readout.
    std::function<QString(Edit&, const HandlePull&)> drag = {};

    Look look = Look::point;
    Qt::CursorShape cursor = Qt::SizeAllCursor;
    Vec2 shift = {};                  // screen px from `at` to where it is drawn, to keep clear of what it belongs to
    std::optional<Vec2> tether = {};  // a line is drawn from there
    QString caption = {};             // a word beside it, for one whose purpose its place does not tell
    Vec2 edge = {};                   // it can also be grabbed this far to either side of `at`
    std::optional<Rect> area = {};    // or, in place of all that, anywhere in here
    std::optional<std::size_t> point = {};  // the node or floor that it selects
    Vec2 deck = {};                         // the size of a platform whose position it is, so that its edges snap too
    sim::Pose frame = {};                   // takes all these coordinates, and those of a pull, to where they are seen

    bool snaps = true;
    bool reshapesBody = false;  // so the body holds still at home, and what is attached to it stays behind
    /// In place of `drag`, for one that does something other than change the selection.
    std::function<std::unique_ptr<Drag>(Vec2 start)> startDrag = {};
    std::function<void()> click = {};  // it may have this and no way to be dragged
};

using Handles = std::vector<Handle>;

/// The nearest handle within reach of the point, or else one whose area holds it; null if there is none.
const Handle* handleAt(const Handles& handles, const EditContext& context, Vec2 point);

void paintHandles(QPainter& painter, const Handles& handles, const EditContext& context, const Handle* hovered);

std::unique_ptr<Drag> dragHandle(EditContext& context, const Handle& handle, Vec2 start);

// Each of these adds the handles of one thing.

/// Those that resize and turn the selection.
void addBoxHandles(Handles& handles, const EditContext& context);
/// The level's bounds and its spawn.
void addLevelHandles(Handles& handles, const EditContext& context);
/// Nodes with their Bézier handles, floors, or corners.
void addPointHandles(Handles& handles, const EditContext& context, const Object& object);
/// What else shapes an object's motion: radii, a span, a depth, call zones.
void addMotionHandles(Handles& handles, const EditContext& context, const Object& object);
/// Those of its role's settings: a bounce, a wind.
void addRoleHandles(Handles& handles, const EditContext& context, const Object& object);
/// One to draw a wire from, and one to remove each wire that it has.
void addWireHandles(Handles& handles, EditContext& context, const Object& object);

/// What takes the points of that line to where their handles are.
sim::Pose poseOfLine(const EditContext& context, const Object& object, PointLine line);

/// Eight handles around a box in that pose, which tell `resize` its new extent.
Handles resizeHandles(const EditContext& context, const Handle& model, const Rect& box, const sim::Pose& pose,
                      const std::function<QString(Edit&, const Rect&)>& resize);

}  // namespace ledge
