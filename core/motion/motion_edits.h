#pragma once

#include "motion/motion.h"

// Edits that make sense for several kinds of motion. Each leaves alone a kind that it does not apply to.
namespace ledge {

enum class Axis : std::uint8_t { x, y };

/// Follows a move of its platform, for what is given in level coordinates.
void translate(Motion& motion, Vec2 by);

/// Mirrors the motion along `axis`, for a platform that is mirrored about the level coordinate `about`.
void mirror(Motion& motion, Axis axis, double about);

/// Runs the same track the other way.
void reverse(Motion& motion);

/// Changes its pace so that `Mover::period` is `seconds`.
void setPeriod(Motion& motion, const Mount& mount, double seconds);

std::optional<double> phaseOf(const Motion& motion);
void setPhase(Motion& motion, double phase);

/// Whether it must be compiled again when the level's bounds change.
bool dependsOnBounds(const Motion& motion);

/// The motion of another kind (named as by `kindOf`), keeping what still applies.
Motion converted(const Motion& motion, std::string_view kind, const Mount& mount);

}  // namespace ledge
