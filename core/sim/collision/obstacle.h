#pragma once

#include <limits>
#include <optional>
#include <span>

#include "sim/state.h"

namespace ledge::sim {

/// px. Anything shallower is a touch and not an overlap, which is why a joint between flush solids cannot be felt.
/// It is far above the rounding of a coordinate near the limit, and far below what anyone can see.
constexpr double touchDepth = 4e-7;

/// px. Things this near are in contact.
constexpr double contactGap = 5 * touchDepth;

constexpr double never = std::numeric_limits<double>::infinity();

struct Face {
    Vec2 normal;  // outwards
    double offset = 0;

    /// Negative behind the face.
    double distanceTo(Vec2 point) const { return dot(normal, point) - offset; }
    /// Clockwise about the shape: to the right along a top.
    Vec2 tangent() const { return {-normal.y, normal.x}; }
};

/// Where a moving point comes into an obstacle. Times are shares of the way.
struct Entry {
    double time = 0;  // when it touches
    double rank = 0;  // orders entries; at the same moment, a face comes before a corner
    const Face* face = nullptr;
    bool startsInside = false;  // then `face` is the nearest
};

/// Where a point that slides along a face comes to its end.
struct FaceEnd {
    double time = never;
    const Face* next = nullptr;
};

struct Top {
    double y = 0;
    const Face* face = nullptr;
};

/// A convex piece of a body, grown by the hero's box so that the hero is just the point of its feet. It is given
/// where it ends up, and moves there in a straight line as time goes from 0 to 1.
struct Obstacle {
    const Body* body = nullptr;
    std::uint32_t piece = 0;
    bool ignored = false;
    Vec2 motion = {};
    Rect bounds = {};
    std::span<const Face> faces = {};

    // For a prop
    Vec2 forced = {};  // px/s at which a platform pushes it
    Vec2 excess = {};  // the part of `motion` that is too fast to be given to a rider

    TopId id() const { return {body->id, piece}; }
    bool isSolid() const { return !ignored && !body->oneWay; }

    /// Where a point at that time lies against the obstacle as it is given.
    Vec2 local(Vec2 point, double time) const { return point + motion * (1 - time); }

    // The rest take local points, and ways relative to the obstacle.

    const Face& nearestFace(Vec2 point) const;
    bool holds(Vec2 point, double depth = touchDepth) const { return nearestFace(point).distanceTo(point) < -depth; }

    /// None unless the point gets more than `depth` inside.
    std::optional<Entry> entry(Vec2 from, Vec2 way, double depth = touchDepth) const;

    /// When a point on or in it is first `beyond` px outside.
    FaceEnd exit(Vec2 from, Vec2 way, double beyond, const Face* slidingOn = nullptr) const;

    /// Its upper surface at `x`; none if that only grazes its side.
    std::optional<Top> topAt(double x) const;
};

}  // namespace ledge::sim
