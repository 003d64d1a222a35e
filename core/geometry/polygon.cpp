#include "geometry/polygon.h"

#include <algorithm>
#include <cstddef>
#include <limits>

#include "geometry/orientation.h"
#include "geometry/triangulation.h"

namespace ledge {
namespace {

/// 1 if it is convex and clockwise, -1 if convex and not. 0 if it is neither, or has a repeated or collinear point.
int convexWinding(std::span<const Vec2> polygon) {
    if (polygon.size() < 3) return 0;
    Vec2 a = polygon[polygon.size() - 2];
    Vec2 b = polygon.back();
    const int winding = orientation(a, b, polygon.front());
    int reversals = 0;
    for (const Vec2 c : polygon) {
        if (orientation(a, b, c) != winding) return 0;
        if (comesBefore(a, b) != comesBefore(b, c)) ++reversals;
        a = b;
        b = c;
    }
    return reversals == 2 ? winding : 0;
}

struct Projection {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();
};

Projection projectionOf(std::span<const Vec2> points, Vec2 origin, Vec2 edge) {
    Projection projection;
    for (const Vec2 point : points) {
        const double away = cross(edge, point - origin);
        projection = {std::min(projection.low, away), std::max(projection.high, away)};
    }
    return projection;
}

bool anEdgeSeparates(std::span<const Vec2> polygon, std::span<const Vec2> other, double depth) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 edge = polygon[(i + 1) % polygon.size()] - polygon[i];
        if (edge == Vec2{}) continue;
        const Projection own = projectionOf(polygon, polygon[i], edge);
        const Projection theirs = projectionOf(other, polygon[i], edge);
        if (std::min(own.high - theirs.low, theirs.high - own.low) <= depth * length(edge)) return true;
    }
    return false;
}

}  // namespace

Polygon cornersOf(const Rect& rect) {
    return {rect.topLeft(), {rect.right(), rect.top}, {rect.right(), rect.bottom()}, {rect.left, rect.bottom()}};
}

Rect boundsOf(std::span<const Vec2> points) {
    if (points.empty()) return {};
    Vec2 low = points.front();
    Vec2 high = low;
    for (const Vec2 point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return rectBetween(low, high);
}

double signedArea(std::span<const Vec2> polygon) {
    // From its own first point, so that a small polygon far from the origin keeps its digits.
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return twice / 2;
}

bool isSimple(std::span<const Vec2> polygon) { return convexWinding(polygon) != 0 || canTriangulate(polygon); }

bool contains(std::span<const Vec2> polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const auto [low, high] = std::minmax(polygon[i], polygon[i == 0 ? polygon.size() - 1 : i - 1], comesBefore);
        if (point == high) return true;
        if (comesBefore(point, low) || comesBefore(high, point)) continue;
        const int side = orientation(low, high, point);
        if (side == 0) return true;
        if (side > 0) inside = !inside;
    }
    return inside;
}

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const double lengthSquared = dot(along, along);
    const double share = lengthSquared > 0 ? std::clamp(dot(point - from, along) / lengthSquared, 0.0, 1.0) : 0;
    return length(point - from - along * share);
}

std::vector<Polygon> convexPieces(std::span<const Vec2> polygon) {
    if (const int winding = convexWinding(polygon); winding != 0)
        return {winding > 0 ? Polygon(polygon.begin(), polygon.end()) : Polygon(polygon.rbegin(), polygon.rend())};
    return convexPartition(polygon);
}

bool convexOverlap(std::span<const Vec2> a, std::span<const Vec2> b, double depth) {
    return !a.empty() && !b.empty() && !anEdgeSeparates(a, b, depth) && !anEdgeSeparates(b, a, depth);
}

}  // namespace ledge
