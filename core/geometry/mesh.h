#pragma once

#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

#include "geometry/polygon.h"

namespace ledge {

/// Triangles that do not overlap, to be joined into convex polygons.
class Mesh {
public:
    /// The corners run clockwise.
    void addTriangle(Vec2 a, Vec2 b, Vec2 c);

    /// Takes out every shared side whose removal leaves a convex polygon, longest first so that few slivers are left.
    std::vector<Polygon> joinConvex() &&;

private:
    using SideId = std::size_t;
    static constexpr SideId noSide = std::numeric_limits<SideId>::max();

    struct Side {
        Vec2 from;
        SideId previous = noSide;
        SideId next = noSide;  // `noSide` once it is used up
    };

    std::vector<std::pair<SideId, SideId>> sharedSides() const;
    void joinIfConvex(SideId side, SideId other);
    bool staysConvex(SideId leaving, SideId arriving) const;
    void link(SideId side, SideId next);
    Polygon takePiece(SideId first);

    std::vector<Side> sides_;
};

}  // namespace ledge
