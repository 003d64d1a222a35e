#pragma once

#include "motion/motion.h"

// Edits that make sense for several kinds of motion. A kind takes part in one by having a member function of the
// same name, and is otherwise left alone.
namespace ledge {

/// Follows a move of its platform, for what is given in level coordinates.
void translate(Motion& motion, Vec2 by);

/// Mirrors the motion along `axis`, for a platform that is mirrored about the level coordinate `about`.
void mirror(Motion& motion, Axis axis, double about);

/// Runs the same track the other way.
void reverse(Motion& motion);

/// Changes its pace so that `Mover::period` is `seconds`: by its `period` if it gives one, and otherwise by its speeds.
void setPeriod(Motion& motion, const Mount& mount, double seconds);

/// Gives it the `period` that it has now, if its kind can have one, so that edits of its track keep that. On a path or
/// a loop this needs version 2.
void fixPeriod(Motion& motion, const Mount& mount);

/// None for a motion that has no `phase`, or whose `hasPhase` says that it is not in use.
std::optional<double> phaseOf(const Motion& motion);
void setPhase(Motion& motion, double phase);

/// Whether it must be compiled again when the level's bounds change.
bool dependsOnBounds(const Motion& motion);

/// The motion of another kind (named as by `kindOf`), keeping what still applies: the new kind `adopt`s the
/// old one's `gist`.
Motion converted(const Motion& motion, std::string_view kind, const Mount& mount);

}  // namespace ledge
