#pragma once

#include <vector>

#include "geometry/polygon.h"
#include "geometry/rect_index.h"
#include "sim/pose.h"

namespace ledge::sim {

/// A polygon cut into convex parts, with what collision needs of them worked out once.
class Pieces {
public:
    struct Piece {
        std::uint32_t number = 0;
        std::span<const Vec2> points;   // clockwise on screen
        std::span<const Vec2> normals;  // outwards, of the edge that each point starts
    };

    /// The cuts through a one-way polygon must not be stood on, so a concave one keeps only its upward edges.
    Pieces(const Polygon& polygon, bool oneWay);

    /// Visits in order each piece whose bounds touch the area.
    void forEachIn(const Rect& area, FunctionRef<void(const Piece&)> visit) const;

private:
    void add(std::span<const Vec2> points);
    Piece piece(std::uint32_t number) const;

    std::vector<Vec2> points_;
    std::vector<Vec2> normals_;
    std::vector<std::uint32_t> starts_ = {0};
    std::vector<Rect> bounds_;
    RectIndex index_;  // empty while there are few pieces
};

/// Visits the convex pieces of a body, as they lie at home, that may touch the area when it has that pose.
void forEachPiece(const Body& body, const Pose& pose, const Rect& area, FunctionRef<void(const Pieces::Piece&)> visit);

}  // namespace ledge::sim
