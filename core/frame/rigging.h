#pragma once

#include "frame/scene.h"

// What holds a moving body up. It is only drawn: nothing collides with it.
namespace ledge {

/// From a pendulum's pivot to its anchor.
void listRope(const sim::Body& body, Vec2 pivot, Vec2 anchor, Color color, SceneVisitor visit);

/// Under the centre of a see-saw.
void listFulcrum(const sim::Body& seesaw, Vec2 centre, Color color, SceneVisitor visit);

/// The ropes and wheels of the pulleys in or near sight, but for those with a side that `isShown` refuses.
void listPulleys(const Frame& frame, const SceneView& view, FunctionRef<bool(const sim::Body&)> isShown,
                 SceneVisitor visit);

}  // namespace ledge
