#pragma once

#include <optional>

#include "editor/editing/edit_context.h"

// Finding the ground that new things are put on. A ladder is no floor here, though the hero can stand on its top.
namespace ledge {

/// An edge of a surface that faces up, from left to right.
struct TopEdge {
    Vec2 left;
    Vec2 right;

    /// On the line through it.
    Vec2 at(double x) const { return {x, lerp(left, right, (x - left.x) / (right.x - left.x)).y}; }
};

/// The top of the ground that the point is a little way into, straight above `x`; empty if it is in none.
std::optional<double> groundTopAt(const EditContext& context, Vec2 point, double x);

struct Footing {
    const sim::Body* body = nullptr;
    sim::Pose pose;  // where it was found: as it is shown now, or at home
    TopEdge edge;    // in that pose
};

/// The first floor straight down from the point, or the top of the ground that the point is a little way into.
std::optional<Footing> floorBeneath(const EditContext& context, Vec2 point);

/// The floor that does not move under a box that stands on one: as far each way as it goes straight on, over any
/// joints, and no further than a wall as tall as the box.
std::optional<TopEdge> ledgeUnder(const sim::World& world, const Rect& box);

/// The height of the lowest top in the area that a ladder in the middle of it can lead to.
std::optional<double> landingIn(const sim::World& world, const Rect& area);

/// Whether the bounds of a solid that does not move reach into the area.
bool hasWallIn(const sim::World& world, const Rect& area);

/// Whether it is attached to something that moves, so that the scenery round it is of no account.
bool rides(const Object& object, const sim::World& world);

/// The height of the lowest ceiling in the area that does not move.
std::optional<double> ceilingIn(const sim::World& world, const Rect& area);

}  // namespace ledge
