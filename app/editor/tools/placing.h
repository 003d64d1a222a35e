#pragma once

#include "editor/commands/arrange.h"
#include "editor/editing/edit_context.h"

namespace ledge {

/// Paints an object that is not in the level yet, with its track.
void paintUnplaced(QPainter& painter, const EditContext& context, const Object& object, const sim::Pose& pose = {});

/// Sets off a platform that was just drawn and would otherwise wait for the hero, so that it is seen to move. It does
/// not disturb a paused clock or a run.
void triggerNewPlatform(const EditContext& context, const std::string& id);

/// Coins with their centres evenly spaced along the line, from end to end. Their ids only stand in for fresh ones.
Objects pickupsAlong(std::span<const Vec2> line, double scale);

}  // namespace ledge
