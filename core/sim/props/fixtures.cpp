#include "sim/props/fixtures.h"

#include "geometry/polygon.h"

namespace ledge::sim {
namespace {

// Two shapes come to rest with their skins overlapping by the slop. With these skins, both a prop on scenery and a
// prop on a prop are then exactly flush.
constexpr float scenerySkin = b2_linearSlop / 2;
constexpr float propInset = b2_polygonRadius - b2_linearSlop / 2;

constexpr float leastHalfSide = 0.01F;  // m
constexpr double shortestEdge = 0.05;   // px; a shorter one has no reliable normal in floats

/// The part of a convex polygon where dot(normal, point) <= limit.
Polygon cutAt(const Polygon& polygon, Vec2 normal, double limit) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % polygon.size()];
        const double beyondA = dot(normal, a) - limit;
        const double beyondB = dot(normal, b) - limit;
        if (beyondA <= 0) kept.push_back(a);
        if (beyondA * beyondB < 0) kept.push_back(lerp(a, b, beyondA / (beyondA - beyondB)));
    }
    return kept;
}

Polygon tidied(std::span<const Vec2> convex, const Rect& keep) {
    Polygon points(convex.begin(), convex.end());
    if (!std::all_of(points.begin(), points.end(), [&](Vec2 point) { return contains(keep, point); })) {
        points = cutAt(cutAt(points, {-1, 0}, -keep.left), {1, 0}, keep.right());
        points = cutAt(cutAt(points, {0, -1}, -keep.top), {0, 1}, keep.bottom());
    }
    const auto tooClose = [](Vec2 a, Vec2 b) { return distance(a, b) < shortestEdge; };
    points.erase(std::unique(points.begin(), points.end(), tooClose), points.end());
    while (points.size() > 1 && tooClose(points.front(), points.back())) points.pop_back();
    return points;
}

b2PolygonShape shapeOf(Vec2 first, std::span<const Vec2> others) {
    b2PolygonShape shape;
    shape.m_radius = scenerySkin;
    shape.m_count = static_cast<int32>(others.size()) + 1;
    for (std::size_t i = 0; i <= others.size(); ++i) {
        const Vec2 from = i == 0 ? first : others[i - 1];
        const Vec2 edge = (i == others.size() ? first : others[i]) - from;
        const Vec2 normal = edge == Vec2{} ? Vec2{0, -1} : Vec2{edge.y, -edge.x} / length(edge);
        shape.m_vertices[i] = toMetres(from);
        shape.m_normals[i] = {static_cast<float>(normal.x), static_cast<float>(normal.y)};
    }
    return shape;
}

}  // namespace

b2PolygonShape propShape(Vec2 size) {
    const b2Vec2 half = toMetres(size / 2);
    b2PolygonShape shape;
    shape.SetAsBox(std::max(half.x - propInset, leastHalfSide), std::max(half.y - propInset, leastHalfSide));
    return shape;
}

void forEachSceneryShape(std::span<const Vec2> convex, const Rect& keep,
                         FunctionRef<void(const b2PolygonShape&)> visit) {
    const Polygon points = tidied(convex, keep);
    if (points.size() < 2) return;
    // A fan about the first point, each part sharing an edge with the last.
    constexpr std::size_t mostOthers = b2_maxPolygonVertices - 1;
    for (std::size_t next = 1;; next += mostOthers - 1) {
        const std::size_t count = std::min(mostOthers, points.size() - next);
        visit(shapeOf(points[0], std::span(points).subspan(next, count)));
        if (next + count == points.size()) return;
    }
}

}  // namespace ledge::sim
