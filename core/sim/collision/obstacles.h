#pragma once

#include "sim/collision/obstacle.h"
#include "sim/pose.h"

namespace ledge::sim {

/// Stands for both sides of a level's bounds. It has no id.
const Body& sideOfTheLevel();

/// What an upright box may run into, as obstacles for the middle of its bottom edge.
class Obstacles {
public:
    explicit Obstacles(Vec2 boxSize) : size_(boxSize) {}
    Obstacles(const Obstacles&) = delete;
    Obstacles& operator=(const Obstacles&) = delete;

    /// Adds the pieces of the body that are in the area at some time of their `motion` to `pose`, and returns them.
    std::span<Obstacle> add(const Body& body, const Pose& pose, Vec2 motion, const Rect& area);

    /// The same for a surface, part way through its `whole` move. Of a ladder it adds only the parts that have a top,
    /// which depends on what is `near`.
    std::span<Obstacle> addSurface(const Move& whole, const Pose& pose, Vec2 motion, const Rect& area,
                                   std::span<const Move> near);

    /// The same for a terrain's part that the box is buried in, with its feet there, as the part's `move` begins. Only
    /// the cells that it is inside let it through, as they would if they had not been merged.
    std::span<Obstacle> addCellsClearOf(Vec2 feet, const Move& move, Vec2 motion, const Rect& area);

    /// Adds every surface among the moves, at rest where it ends up.
    void addSurfaces(std::span<const Move> moves, const Rect& area);

    /// Adds each side of the level that is in the area.
    void addSides(const Rect& levelBounds, const Rect& area);

    void clear();

    Obstacle* begin() { return obstacles_.begin(); }
    Obstacle* end() { return obstacles_.end(); }
    const Obstacle* begin() const { return obstacles_.begin(); }
    const Obstacle* end() const { return obstacles_.end(); }
    std::size_t size() const { return obstacles_.size(); }
    Vec2 boxSize() const { return size_; }

    /// The first face that stops the box going that way while time stands still; null if it is free. One-way
    /// bodies do not count.
    const Face* blocker(Vec2 from, Vec2 way, double time) const;

private:
    void addPiece(const Obstacle& piece, std::span<const Vec2> points, std::span<const Vec2> normals, const Pose& pose);
    void addBox(const Obstacle& piece, const Rect& box, const Pose& pose);
    void addBounds(Vec2 low, Vec2 high, Obstacle& piece);
    void addFace(Vec2 normal, Vec2 through);
    void finish(Obstacle piece, std::size_t firstFace);

    Vec2 size_;
    InlineVector<Obstacle, 96> obstacles_;
    InlineVector<Face, 768> faces_;
};

}  // namespace ledge::sim
