#include "analysis/standable_edges.h"

#include <algorithm>
#include <optional>

#include "analysis/ranges.h"
#include "analysis/terrain_tops.h"
#include "sim/collision/pieces.h"
#include "sim/hero/ground.h"

namespace ledge {
namespace {

using Edge = std::pair<Vec2, Vec2>;

constexpr double flushMargin = 0.01;  // px by which things may overlap and still only touch

/// From left to right, in px.
struct Span {
    double left = 0;
    double right = 0;
};

double heightOfEdgeAt(const Edge& edge, double x) {
    return lerp(edge.first.y, edge.second.y, (x - edge.first.x) / (edge.second.x - edge.first.x));
}

std::vector<Edge> upwardEdgesIn(const sim::World& world, const sim::Body& surface, const sim::Pose& pose) {
    if (!surface.isPart()) return upwardEdgesOf(sim::outlineOf(surface, pose));
    std::vector<Edge> edges = openEdgesOf(world, surface);
    for (Edge& edge : edges) edge = {pose.apply(edge.first), pose.apply(edge.second)};
    return edges;
}

/// Where a convex shape gets into the band of that height over the edge's line.
std::optional<Span> spanOver(const Edge& edge, double height, std::span<const Vec2> corners) {
    std::optional<Span> span;
    const auto add = [&](double x) {
        span = span ? Span{std::min(span->left, x), std::max(span->right, x)} : Span{x, x};
    };
    const auto riseOf = [&](Vec2 point) { return heightOfEdgeAt(edge, point.x) - point.y; };
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto [from, to] = std::pair(corners[i], corners[(i + 1) % corners.size()]);
        const auto [first, second] = std::pair(riseOf(from), riseOf(to));
        if (first >= flushMargin && first <= height - flushMargin) add(from.x);
        for (const double rise : {flushMargin, height - flushMargin})
            if ((first < rise) != (second < rise)) add(lerp(from.x, to.x, (rise - first) / (second - first)));
    }
    return span;
}

/// From left to right. They may overlap.
std::vector<Span> blockedSpansOf(const sim::World& world, const sim::Body& surface, const Edge& edge) {
    const double height = world.hero().size.y;
    const Rect room = swept(rectBetween(edge.first, edge.second), {0, -height, 0, height});
    std::vector<Span> spans;
    const auto add = [&](std::span<const Vec2> corners) {
        if (const std::optional<Span> span = spanOver(edge, height, corners)) spans.push_back(*span);
    };
    world.forEachPartReaching(room, [&](const sim::Body& other) {
        const bool goesOnUp = other.can.isLadder && surface.can.isLadder && other.id != surface.id;
        if (!(isBarrier(other) || other.kills() || goesOnUp) || !isFixed(world, other)) return;
        if (other.polygon.empty()) return add(cornersOf(other.box));
        sim::forEachPiece(other, {}, room, [&](const sim::Pieces::Piece& piece) { add(piece.points); });
    });
    std::ranges::sort(spans, {}, &Span::left);
    return spans;
}

}  // namespace

std::vector<Edge> standableEdgesOf(const sim::World& world, const sim::Body& surface, const sim::Pose& pose) {
    std::vector<Edge> edges;
    if (!surface.isSurface() || surface.harmful || !pose.present) return edges;
    const sim::Slopes slopes(world.hero());
    const Rect& bounds = world.settings().bounds;
    const bool staysPut = !surface.canMove() && !surface.isProp();
    for (const Edge& edge : upwardEdgesIn(world, surface, pose)) {
        const Vec2 along = edge.second - edge.first;
        if (along.x <= 0 || !slopes.isWalkable({Vec2{along.y, -along.x} / length(along)})) continue;

        std::vector<Span> blocked = staysPut ? blockedSpansOf(world, surface, edge) : std::vector<Span>();
        blocked.push_back({bounds.right(), sim::never});
        double free = bounds.left;  // from where there is room
        for (const Span& span : blocked) {
            const double left = std::max(free, edge.first.x);
            const double right = std::min({span.left, edge.second.x, bounds.right()});
            const bool fits = span.left - free > world.hero().size.x - flushMargin;
            if (fits && right - left > 2 * flushMargin)
                edges.push_back({{left, heightOfEdgeAt(edge, left)}, {right, heightOfEdgeAt(edge, right)}});
            free = std::max(free, span.right);
        }
    }
    return edges;
}

}  // namespace ledge
