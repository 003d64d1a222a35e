#pragma once

#include "sim/inline_vector.h"
#include "sim/world.h"

// Where bodies can get to, found without playing.
namespace ledge {

/// A body, its parent, that one's parent and so on.
using Lineage = sim::InlineVector<const sim::Body*, 4>;

Lineage lineageOf(const sim::World& world, const sim::Body& body);

/// Holds the body wherever its own motion and those of its ancestors can take it.
Rect rangeOf(const sim::World& world, const sim::Body& body);

/// Holds the body's range, its call zones and the ranges of all that is attached to it.
Rect rangeWithChildren(const sim::World& world, const sim::Body& body);

/// Where the feet are of a hero of that size that touches the box.
constexpr Rect feetTouching(const Rect& box, Vec2 heroSize) {
    return swept(box, {-heroSize.x / 2, 0, heroSize.x, heroSize.y});
}

/// Holds the feet of a hero that a portal has just sent to the body.
Rect arrivalsAt(const sim::World& world, const sim::Body& target);

/// In px: no point of the body is ever further than this from the centre of that ancestor.
double greatestDistanceFrom(const sim::World& world, const sim::Body& ancestor, const sim::Body& body);

/// Whether it has an angle or a spin of its own, or is a see-saw.
inline bool isTurned(const sim::Body& body) { return body.angle != 0 || body.spin != 0 || body.isSeesaw(); }

/// Whether it has one, or may get one from an ancestor.
bool mayBeTurned(const sim::World& world, const sim::Body& body);

/// Whether it is always there, and just where the level has it.
bool isFixed(const sim::World& world, const sim::Body& body);

/// Whether it stops the hero from every side.
inline bool isBarrier(const sim::Body& body) { return body.blocks() && !body.isProp(); }

}  // namespace ledge
