#pragma once

#include "editor/editing/edit_context.h"

namespace ledge {

/// The object that a motion's tool is about to give its track to, in place of drawing a new platform.
struct TrackTarget {
    Object object;    // until `prepare`, a terrain may have a rectangle as its shape
    sim::Pose frame;  // that its track is drawn in
    bool isUnderStart = false;
    bool isLifted = false;  // it is to be made of the selected cells
};

/// The selected cells or object, for a drawing that starts at `start`. One that a tool has only just drawn counts only
/// if the drawing starts on it, so that several things can be drawn in a row.
std::optional<TrackTarget> trackTargetOf(const EditContext& context, const std::optional<Pointer>& start);

/// Makes the target what the track is then given to, as the start of the gesture. It lifts the selected cells out, or
/// trims a terrain so that its anchor lies over its cells. Returns false if it is gone, or the edit is refused.
bool prepare(TrackTarget& target, EditContext& context, Gesture gesture);

/// Why it cannot have that kind of motion; none if it can.
std::optional<QString> trackRefusal(const Object& object, const Motion& motion);

/// What a motion's tool says before a drawing starts: which of the two it will do, and how to do the other.
QString trackHint(const EditContext& context, const Motion& motion, const QString& forNew, const QString& forTarget);

/// With that motion in place of its own. A path that replaces a path keeps its pace and what starts it, and one side of
/// a pulley keeps the other.
Object withTrack(Object object, Motion motion);

}  // namespace ledge
