#include "formats/convert/outlines.h"

#include <algorithm>

#include "formats/map/cell_kinds.h"
#include "geometry/rotation.h"

namespace ledge {
namespace {

constexpr int ellipseCorners = 24;
constexpr double lineThickness = 2;  // px
constexpr double edgeSnap = 0.025;   // of a tile: shapes are drawn by hand, and seldom quite reach its edges
constexpr Rect wholeTile{0, 0, 1, 1};

Polygon ellipseShares() {
    Polygon shares;
    for (int corner = 0; corner < ellipseCorners; ++corner)
        shares.push_back(Vec2{0.5, 0.5} + Rotation::ofDegrees(360.0 * corner / ellipseCorners).apply({0.5, 0}));
    return shares;
}

Polygon hullOf(Polygon points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair{point.x, point.y}; });
    Polygon hull;
    for (int side = 0; side < 2; ++side) {
        const std::size_t settled = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= settled + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

/// Each strip hangs below its leg, or to the right of a steep one, so that the line is what the hero stands on.
std::vector<Polygon> stripsAlong(const Polygon& line) {
    std::vector<Polygon> strips;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 leg = line[i] - line[i - 1];
        const Vec2 depth = std::abs(leg.y) > 2 * std::abs(leg.x) ? Vec2{lineThickness, 0} : Vec2{0, lineThickness};
        if (leg != Vec2{}) strips.push_back({line[i - 1], line[i], line[i] + depth, line[i - 1] + depth});
    }
    return strips;
}

std::vector<Polygon> outlinesOfPoints(Polygon points, bool isClosed) {
    if (points.size() > 3 && points.front() == points.back()) {
        points.pop_back();
        isClosed = true;
    }
    if (isClosed && isSimple(points)) return {points};
    const Polygon hull = isClosed ? hullOf(points) : Polygon();
    return hull.size() >= 3 ? std::vector<Polygon>{hull} : stripsAlong(points);
}

double snappedToEdge(double share) {
    if (std::abs(share) < edgeSnap) return 0;
    return std::abs(share - 1) < edgeSnap ? 1 : share;
}

std::vector<Polygon> ownOutlinesOf(const MapTile& tile) {
    std::vector<Polygon> outlines;
    for (const MapObject& shape : tile.shapes) {
        for (Polygon outline : outlinesOfShape(shape)) {
            for (Vec2& point : outline) point = {point.x / tile.picture.crop.width, point.y / tile.picture.crop.height};
            Polygon snapped = outline;
            for (Vec2& point : snapped) point = {snappedToEdge(point.x), snappedToEdge(point.y)};
            outlines.push_back(isSimple(snapped) ? snapped : outline);
        }
    }
    return outlines;
}

}  // namespace

std::vector<Polygon> outlinesOfShape(const MapObject& object) {
    if (!object.points.empty()) return outlinesOfPoints(object.points, object.shape == MapShape::polygon);
    if (object.shape == MapShape::point) return {};
    if (object.box.width == 0 || object.box.height == 0)
        return stripsAlong(laidOn({{0, 0}, {1, 1}}, object.box, object.angle));
    return {
        laidOn(object.shape == MapShape::ellipse ? ellipseShares() : cornersOf(wholeTile), object.box, object.angle)};
}

std::vector<Polygon> outlinesOfTile(const MapTile& tile, Cell cell, const Polygon& fromRule) {
    std::vector<Polygon> outlines = fromRule.empty() ? ownOutlinesOf(tile) : std::vector<Polygon>{fromRule};
    if (outlines.empty()) return {cornersOf(wholeTile)};
    for (Polygon& outline : outlines)
        for (Vec2& point : outline) point = flippedAs(cell, point);
    return outlines;
}

Polygon laidOn(const Polygon& shares, const Rect& box, double degrees) {
    const Rotation turn = Rotation::ofDegrees(degrees);
    Polygon outline;
    outline.reserve(shares.size());
    for (const Vec2 share : shares) {
        const Vec2 point = box.topLeft() + Vec2{share.x * box.width, share.y * box.height};
        outline.push_back(degrees == 0 ? point : box.centre() + turn.apply(point - box.centre()));
    }
    return outline;
}

Shape simplestShape(Polygon outline) {
    const Rect bounds = boundsOf(outline);
    const double area = bounds.width * bounds.height;
    if (std::abs(signedArea(outline)) >= area * (1 - 1e-9)) return bounds;
    return outline;
}

}  // namespace ledge
