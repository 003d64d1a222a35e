#pragma once

#include "editor/canvas/stage.h"

namespace ledge {

/// Paints an object that is not in the level yet, with its track.
void paintDraft(QPainter& painter, const Stage& stage, const Object& object, const sim::Pose& pose = {});

/// The top of the ground that the point is a little way into, straight above `x`; empty if it is in none.
std::optional<double> groundTopAt(const Stage& stage, Vec2 point, double x);

}  // namespace ledge
