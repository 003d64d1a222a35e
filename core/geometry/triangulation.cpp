#include "geometry/triangulation.h"

#include <algorithm>
#include <iterator>
#include <queue>
#include <set>
#include <tuple>
#include <utility>

#include "geometry/fronts.h"
#include "geometry/orientation.h"

namespace ledge {
namespace {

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

}  // namespace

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

}  // namespace ledge
