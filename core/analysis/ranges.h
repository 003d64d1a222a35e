#pragma once

#include "sim/world.h"

// Where bodies can get to, found without playing.
namespace ledge {

/// The body whose motion this one has: its parent, or else itself.
const sim::Body& carrierOf(const sim::World& world, const sim::Body& body);

/// Holds the body wherever its motion, or its parent's, can take it.
Rect rangeOf(const sim::World& world, const sim::Body& body);

/// Holds the platform's range, its call zones and the ranges of all that is attached to it.
Rect rangeWithChildren(const sim::World& world, const sim::Body& platform);

inline bool isTurned(const sim::Body& body) { return body.angle != 0 || body.spin != 0; }

/// Whether its shape is anywhere but where the level has it, now or later.
inline bool movesOrTurns(const sim::Body& body) { return body.canMove() || body.angle != 0; }

/// Whether it stops the hero from every side.
inline bool isBarrier(const sim::Body& body) { return body.blocks() && !body.isProp(); }

}  // namespace ledge
