#pragma once

#include "editor/commands/arrange.h"

namespace ledge {

/// Whether it can have a parent.
inline bool canBeAttached(const Object& object) { return !object.can().isLoose; }

/// Attaches those that can be to `parent`, or detaches them if that is empty. Each stays where it is seen at home.
Objects attachedTo(const Document& document, const Ids& ids, const std::string& parent);

/// How far from a carrier's box an object that sits on it may reach, px.
inline constexpr double sittingReach = 96;

/// Whether a shape looks as if it were fixed to a carrier with that box.
bool sitsOn(const Rect& shape, const Rect& carrier);
/// Whether an object that is drawn or dropped where it lies attaches to the body unasked. That must be a *carrier*: a
/// platform, or a surface that moves. A zone need only sit on it. A surface often just lies beside another, so it must
/// be within the width of one that moves.
bool attachesTo(const sim::World& world, const Object& object, const sim::Body& carrier);
/// The carrier on whose home it was dropped; empty if there is none.
std::string carrierUnder(const Document& document, const Object& object);

}  // namespace ledge
