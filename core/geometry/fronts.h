#pragma once

#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

#include "geometry/mesh.h"

namespace ledge {

/// Fills a polygon with triangles behind a line that sweeps it from left to right.
///
/// Each stretch of the line that is inside the polygon has a front: the chain of points, from top to bottom, up to
/// which it is filled. A front bulges to the right, and a new point makes a triangle with each link that it can see.
class Fronts {
public:
    using NodeId = std::size_t;

    struct Front {
        NodeId top = 0;
        NodeId bottom = 0;
        NodeId newest = 0;  // the rightmost
    };

    Front open(Vec2 point);
    void extendTop(Front& front, Vec2 point);
    void extendBottom(Front& front, Vec2 point);

    /// The fronts above and below a point that lies ahead of `front`.
    std::pair<Front, Front> split(const Front& front, Vec2 point);

    /// Both must just have been extended to the point at which they meet.
    Front join(const Front& upper, const Front& lower);

    Mesh takeMesh() { return std::move(mesh_); }

private:
    static constexpr NodeId noNode = std::numeric_limits<NodeId>::max();

    struct Node {
        Vec2 point;
        NodeId above = noNode;
        NodeId below = noNode;
    };

    NodeId add(Node node);

    std::vector<Node> nodes_;
    Mesh mesh_;
};

}  // namespace ledge
