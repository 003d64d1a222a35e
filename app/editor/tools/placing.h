#pragma once

#include "editor/editing/edit_context.h"

namespace ledge {

/// Paints an object that is not in the level yet, with its track.
void paintUnplaced(QPainter& painter, const EditContext& context, const Object& object, const sim::Pose& pose = {});

/// Sets off a platform that was just drawn and would otherwise wait for the hero, so that it is seen to move. It does
/// not disturb a paused clock or a run.
void triggerNewPlatform(const EditContext& context, const std::string& id);

/// The top of the ground that the point is a little way into, straight above `x`; empty if it is in none.
std::optional<double> groundTopAt(const EditContext& context, Vec2 point, double x);

}  // namespace ledge
