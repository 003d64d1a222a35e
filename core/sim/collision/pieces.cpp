#include "sim/collision/pieces.h"

#include <array>

#include "geometry/elementary.h"
#include "sim/inline_vector.h"

namespace ledge::sim {
namespace {

constexpr std::size_t fewPieces = 16;

}  // namespace

Pieces::Pieces(const Polygon& polygon, bool oneWay) {
    const std::vector<Polygon> parts = convexPieces(polygon);
    if (oneWay && parts.size() > 1) {
        const bool clockwise = signedArea(polygon) > 0;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            std::array edge{polygon[i], polygon[(i + 1) % polygon.size()]};
            if (!clockwise) std::swap(edge[0], edge[1]);
            if (edge[0].x < edge[1].x) add(edge);
        }
    } else {
        for (const Polygon& part : parts) add(part);
    }
    if (bounds_.size() > fewPieces) index_ = RectIndex(bounds_);
}

void Pieces::add(std::span<const Vec2> points) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 edge = points[(i + 1) % points.size()] - points[i];
        points_.push_back(points[i]);
        normals_.push_back(Vec2{edge.y, -edge.x} / elementary::hypot(edge.x, edge.y));
    }
    starts_.push_back(static_cast<std::uint32_t>(points_.size()));
    bounds_.push_back(boundsOf(points));
}

Pieces::Piece Pieces::piece(std::uint32_t number) const {
    const std::size_t first = starts_[number];
    const std::size_t count = starts_[number + 1] - first;
    return {number, std::span(points_).subspan(first, count), std::span(normals_).subspan(first, count)};
}

void Pieces::forEachIn(const Rect& area, FunctionRef<void(const Piece&)> visit) const {
    InlineVector<std::uint32_t, 256> found;
    if (bounds_.size() > fewPieces) {
        index_.query(area, [&](std::uint32_t number) { found.append(number); });
        std::sort(found.begin(), found.end());
    } else {
        for (std::uint32_t number = 0; number < bounds_.size(); ++number) found.append(number);
    }
    for (const std::uint32_t number : found)
        if (touches(bounds_[number], area)) visit(piece(number));
}

void forEachPiece(const Body& body, const Pose& pose, const Rect& area, FunctionRef<void(const Pieces::Piece&)> visit) {
    if (body.pieces) {
        const Pose unturn{.pivot = pose.pivot, .angle = -pose.angle};
        body.pieces->forEachIn(boundsOf(translated(area, -pose.offset), unturn), visit);
    } else if (const Rect& box = body.box; box.width > 0) {
        static constexpr std::array<Vec2, 4> normals{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        const std::array<Vec2, 4> corners{
            {box.topLeft(), {box.right(), box.top}, {box.right(), box.bottom()}, {box.left, box.bottom()}}};
        visit({0, corners, normals});
    }
}

}  // namespace ledge::sim
