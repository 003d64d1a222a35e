#include "geometry/triangulation.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <limits>
#include <optional>
#include <queue>
#include <set>
#include <tuple>
#include <utility>

#include "geometry/orientation.h"

namespace ledge {
namespace {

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

void Mesh::addTriangle(Vec2 a, Vec2 b, Vec2 c) {
    const SideId first = sides_.size();
    sides_.insert(sides_.end(), {{a, first + 2, first + 1}, {b, first, first + 2}, {c, first + 1, first}});
}

std::vector<Polygon> Mesh::joinConvex() && {
    for (const auto& [side, other] : sharedSides()) joinIfConvex(side, other);

    std::vector<Polygon> pieces;
    for (SideId side = 0; side < sides_.size(); ++side)
        if (sides_[side].next != noSide) pieces.push_back(takePiece(side));
    return pieces;
}

/// Longest first.
std::vector<std::pair<Mesh::SideId, Mesh::SideId>> Mesh::sharedSides() const {
    std::vector<std::pair<std::array<double, 5>, SideId>> sorted;
    sorted.reserve(sides_.size());
    for (SideId id = 0; id < sides_.size(); ++id) {
        const auto [low, high] = std::minmax(sides_[id].from, sides_[sides_[id].next].from, comesBefore);
        sorted.push_back({{-distance(low, high), low.x, low.y, high.x, high.y}, id});
    }
    std::sort(sorted.begin(), sorted.end());

    std::vector<std::pair<SideId, SideId>> shared;
    for (std::size_t i = 1; i < sorted.size(); ++i)
        if (sorted[i - 1].first == sorted[i].first) shared.emplace_back(sorted[i - 1].second, sorted[i].second);
    return shared;
}

void Mesh::joinIfConvex(SideId side, SideId other) {
    if (!staysConvex(side, other) || !staysConvex(other, side)) return;
    link(sides_[side].previous, sides_[other].next);
    link(sides_[other].previous, sides_[side].next);
    sides_[side].next = sides_[other].next = noSide;
}

/// Whether the corner that one side leaves and its twin arrives at is convex without them.
bool Mesh::staysConvex(SideId leaving, SideId arriving) const {
    const Vec2 before = sides_[sides_[leaving].previous].from;
    const Vec2 corner = sides_[leaving].from;
    const Vec2 after = sides_[sides_[sides_[arriving].next].next].from;
    const int turn = orientation(before, corner, after);
    return turn > 0 || (turn == 0 && comesBefore(before, corner) == comesBefore(corner, after));
}

void Mesh::link(SideId side, SideId next) {
    sides_[side].next = next;
    sides_[next].previous = side;
}

Polygon Mesh::takePiece(SideId first) {
    Polygon piece;
    for (SideId id = first; sides_[id].next != noSide; id = std::exchange(sides_[id].next, noSide)) {
        const Side& side = sides_[id];
        if (orientation(sides_[side.previous].from, side.from, sides_[side.next].from) != 0) piece.push_back(side.from);
    }
    return piece;
}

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

Fronts::Front Fronts::open(Vec2 point) {
    const NodeId node = add({point});
    return {node, node, node};
}

void Fronts::extendTop(Front& front, Vec2 point) {
    NodeId id = front.top;
    for (; id != front.bottom; id = nodes_[id].below) {
        const Vec2 below = nodes_[nodes_[id].below].point;
        if (orientation(nodes_[id].point, point, below) <= 0) break;
        mesh_.addTriangle(nodes_[id].point, point, below);
    }
    front.top = front.newest = add({point, noNode, id});
    nodes_[id].above = front.top;
}

void Fronts::extendBottom(Front& front, Vec2 point) {
    NodeId id = front.bottom;
    for (; id != front.top; id = nodes_[id].above) {
        const Vec2 above = nodes_[nodes_[id].above].point;
        if (orientation(above, point, nodes_[id].point) <= 0) break;
        mesh_.addTriangle(above, point, nodes_[id].point);
    }
    front.bottom = front.newest = add({point, id, noNode});
    nodes_[id].below = front.bottom;
}

std::pair<Fronts::Front, Fronts::Front> Fronts::split(const Front& front, Vec2 point) {
    const NodeId twin = add(nodes_[front.newest]);
    Front upper{front.top, front.newest, front.newest};
    Front lower{twin, twin, twin};
    if (front.newest != front.bottom) {
        lower.bottom = front.bottom;
        nodes_[nodes_[twin].below].above = twin;
    }
    extendBottom(upper, point);
    extendTop(lower, point);
    return {upper, lower};
}

Fronts::Front Fronts::join(const Front& upper, const Front& lower) {
    const NodeId below = nodes_[lower.top].below;
    nodes_[upper.bottom].below = below;
    nodes_[below].above = upper.bottom;
    return {upper.top, lower.bottom, upper.bottom};
}

Fronts::NodeId Fronts::add(Node node) {
    nodes_.push_back(node);
    return nodes_.size() - 1;
}

/// `from` comes before `to`.
struct Edge {
    Vec2 from;
    Vec2 to;
    int winding = 0;                   // how often the outline runs this way along it, less how often it runs back
    mutable Fronts::Front front = {};  // of the inside below it, if that is where the inside is

    /// Positive for a point below it.
    int sideOf(Vec2 point) const { return orientation(from, to, point); }
};

bool edgesCross(const Edge& a, const Edge& b) {
    return a.sideOf(b.from) * a.sideOf(b.to) < 0 && b.sideOf(a.from) * b.sideOf(a.to) < 0;
}

struct StartsLater {
    bool operator()(const Edge& a, const Edge& b) const { return comesBefore(b.from, a.from); }
};

struct IsAbove {
    using is_transparent = void;

    bool operator()(const Edge& a, const Edge& b) const {
        if (a.from == b.from) return a.sideOf(b.to) > 0;
        return comesBefore(a.from, b.from) ? a.sideOf(b.from) > 0 : b.sideOf(a.from) < 0;
    }
    bool operator()(const Edge& edge, Vec2 point) const { return edge.sideOf(point) > 0; }
    bool operator()(Vec2 point, const Edge& edge) const { return edge.sideOf(point) < 0; }
};

/// A line that passes over the points from left to right. In a simple polygon the edges that it meets never cross, and
/// by turns have the inside below and above them.
class SweepLine {
public:
    explicit SweepLine(std::span<const Vec2> polygon) {
        Vec2 from = polygon.back();
        for (const Vec2 to : polygon) {
            if (from != to) ahead_.push(comesBefore(from, to) ? Edge{from, to, 1} : Edge{to, from, -1});
            from = to;
        }
    }

    /// Returns false if the polygon proves not to be simple.
    bool pass(Vec2 point) {
        const auto [first, below] = met_.equal_range(point);
        const Edge* above = first == met_.begin() ? nullptr : &*std::prev(first);
        Fronts::Front* upper = above && isRoof(*above) ? &above->front : nullptr;
        const std::vector<Edge> leaving = takeEdgesLeaving(point, first, below);
        if (first == below && leaving.empty()) return true;

        const Fronts::Front lower = fillUpTo(point, upper, first, below);
        met_.erase(first, below);
        if (leaving.empty()) {
            if (upper) *upper = fronts_.join(*upper, lower);
            return !above || below == met_.end() || !edgesCross(*above, *below);
        }
        if (above && edgesCross(*above, leaving.front())) return false;
        if (below != met_.end() && edgesCross(leaving.back(), *below)) return false;
        return meet(leaving, upper != nullptr, lower, below);
    }

    bool foundArea() const { return roofWinding_ != 0; }
    Mesh takeMesh() { return fronts_.takeMesh(); }

private:
    using Place = std::set<Edge, IsAbove>::const_iterator;

    bool isRoof(const Edge& edge) const { return edge.winding == roofWinding_; }

    /// From top to bottom. An edge that runs through the point is cut there.
    std::vector<Edge> takeEdgesLeaving(Vec2 point, Place first, Place last) {
        std::vector<Edge> edges;
        for (; first != last; ++first)
            if (first->to != point) edges.push_back({point, first->to, first->winding});
        for (; !ahead_.empty() && ahead_.top().from == point; ahead_.pop()) edges.push_back(ahead_.top());
        std::sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) {
            const int side = a.sideOf(b.to);
            return side != 0 ? side > 0 : comesBefore(a.to, b.to);
        });
        cancelOverlaps(edges);
        return edges;
    }

    /// Edges that lie on each other become one as far as they do, or none if they run opposite ways.
    void cancelOverlaps(std::vector<Edge>& edges) {
        for (std::size_t i = edges.size(); i-- > 1;) {
            Edge& shorter = edges[i - 1];
            Edge& longer = edges[i];
            if (shorter.sideOf(longer.to) != 0) continue;
            if (shorter.to != longer.to) ahead_.push({shorter.to, longer.to, longer.winding});
            shorter.winding += std::exchange(longer.winding, 0);
        }
        std::erase_if(edges, [](const Edge& edge) { return edge.winding == 0; });
    }

    /// Extends the fronts around the edges that reach the point. Returns the one below the point, if there is one.
    Fronts::Front fillUpTo(Vec2 point, Fronts::Front* upper, Place first, Place last) {
        Fronts::Front lower;
        if (upper && first == last)
            std::tie(*upper, lower) = fronts_.split(*upper, point);
        else if (upper)
            fronts_.extendBottom(*upper, point);
        for (; first != last; ++first) {
            if (!isRoof(*first)) continue;
            lower = first->front;
            fronts_.extendTop(lower, point);
        }
        return lower;
    }

    bool meet(const std::vector<Edge>& edges, bool inside, const Fronts::Front& lower, Place below) {
        if (roofWinding_ == 0) roofWinding_ = edges.front().winding > 0 ? 1 : -1;
        for (const Edge& edge : edges) {
            if (edge.winding != (inside ? -roofWinding_ : roofWinding_)) return false;
            inside = !inside;
            if (inside) edge.front = &edge == &edges.back() ? lower : fronts_.open(edge.from);
            met_.insert(below, edge);
        }
        return true;
    }

    std::priority_queue<Edge, std::vector<Edge>, StartsLater> ahead_;
    std::set<Edge, IsAbove> met_;
    int roofWinding_ = 0;  // of an edge with the inside below it
    Fronts fronts_;
};

/// None if the polygon is not simple.
std::optional<Mesh> triangulate(std::span<const Vec2> polygon) {
    const auto isFinite = [](Vec2 point) { return std::isfinite(dot(point, point)); };
    if (polygon.size() < 3 || !std::all_of(polygon.begin(), polygon.end(), isFinite)) return std::nullopt;

    Polygon points(polygon.begin(), polygon.end());
    std::sort(points.begin(), points.end(), comesBefore);
    points.erase(std::unique(points.begin(), points.end()), points.end());

    SweepLine line(polygon);
    for (const Vec2 point : points)
        if (!line.pass(point)) return std::nullopt;
    if (!line.foundArea()) return std::nullopt;
    return line.takeMesh();
}

}  // namespace

bool canTriangulate(std::span<const Vec2> polygon) { return triangulate(polygon).has_value(); }

std::vector<Polygon> convexPartition(std::span<const Vec2> polygon) {
    std::optional<Mesh> mesh = triangulate(polygon);
    return mesh ? std::move(*mesh).joinConvex() : std::vector<Polygon>();
}

}  // namespace ledge
