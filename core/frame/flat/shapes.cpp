#include "frame/flat/shapes.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "frame/flat/slabs.h"
#include "geometry/polygon.h"

namespace ledge {
namespace {

/// Its parts meet on whole device px, so that no joint shows even if their edges are smoothed.
void addPolygon(DrawList& list, Polygon polygon, Color color) {
    const DrawList::Placement placement = list.placement();
    const Rect& view = list.view().area;
    std::vector<double> cuts;
    for (Vec2& point : polygon) {
        point = placement.apply(point);
        cuts.push_back(list.onPixel({std::clamp(point.x, view.left, view.right()), 0}).x);
    }
    std::sort(cuts.begin(), cuts.end());
    list.place({});
    forEachSlab(list, polygon, cuts, [&](const Slab& slab) {
        list.addQuad({slab.topLeft, slab.topRight, slab.bottomRight, slab.bottomLeft}, color);
    });
    list.place(placement);
}

Polygon roundedOutline(const Rect& box, double radius) {
    const int steps = radius < 4 ? 2 : 4;  // of each corner
    const Rect inner = grown(box, -radius);
    Polygon outline;
    int quarter = 0;
    for (const Vec2 centre : cornersOf(inner)) {
        for (int step = 0; step <= steps; ++step)
            outline.push_back(centre + Rotation::ofDegrees(90.0 * quarter + 90.0 * step / steps).apply({-radius, 0}));
        ++quarter;
    }
    return outline;
}

/// Of length 1, or 0 if the points are one.
Vec2 wayBetween(Vec2 from, Vec2 to) { return from == to ? Vec2{} : (to - from) / length(to - from); }

/// From a corner to the edge of a line of width 2 that turns there. A way is 0 at an end.
Vec2 mitreOf(Vec2 wayIn, Vec2 wayOut) {
    constexpr double sharpest = 0.5;  // keeps the point of a sharp corner short
    const Vec2 sum = wayIn + wayOut;
    return Vec2{-sum.y, sum.x} / std::max(1 + dot(wayIn, wayOut), sharpest);
}

/// `phase` is how far along the whole line this stretch of it starts.
void addDashes(DrawList& list, const LineItem& line, Vec2 from, Vec2 to, double phase) {
    const Vec2 way = wayBetween(from, to);
    const Vec2 side = mitreOf(way, {}) * (line.width / 2);
    const double period = line.dash + 2 * line.width;
    const Rect visible = list.visible();
    const double nearest = dot(visible.centre() - from, way);
    const double reach = length(visible.size()) / 2 + line.width;
    const double last = std::min(length(to - from), nearest + reach);
    for (double n = std::floor((std::max(0.0, nearest - reach) + phase) / period); n * period - phase < last; ++n) {
        const double start = std::max(0.0, n * period - phase);
        const double end = std::min(last, n * period - phase + line.dash);
        list.count(1);
        if (end <= start) continue;
        const Vec2 a = from + way * start;
        const Vec2 b = from + way * end;
        list.addQuad({a - side, b - side, b + side, a + side}, line.color);
    }
}

}  // namespace

void addShape(DrawList& list, const ShapeItem& shape) {
    const double radius = std::min({shape.radius, shape.box.width / 2, shape.box.height / 2});
    if (!shape.polygon.empty())
        addPolygon(list, {shape.polygon.begin(), shape.polygon.end()}, shape.color);
    else if (radius > 0)
        addPolygon(list, roundedOutline(shape.box, radius), shape.color);
    else
        list.addBox(shape.box, shape.color);
}

void addLine(DrawList& list, const LineItem& line) {
    const std::size_t count = line.points.size();
    const bool isClosed = line.form == LineForm::closed;
    const bool inPairs = line.form == LineForm::pairs;
    const auto point = [&](std::size_t i) { return line.points[i % count]; };
    double travelled = 0;
    for (std::size_t i = 0; i + (isClosed ? 0 : 1) < count; i += inPairs ? 2 : 1) {
        Vec2 from = point(i);
        Vec2 to = point(i + 1);
        if (from == to) continue;
        if (line.dash > 0) {
            addDashes(list, line, from, to, travelled);
            travelled += length(to - from);
            continue;
        }
        const Vec2 way = wayBetween(from, to);
        const bool isFirst = inPairs || (!isClosed && i == 0);
        const bool isLast = inPairs || (!isClosed && i + 2 == count);
        const Vec2 start = mitreOf(isFirst ? Vec2{} : wayBetween(point(i + count - 1), from), way) * (line.width / 2);
        const Vec2 end = mitreOf(way, isLast ? Vec2{} : wayBetween(to, point(i + 2))) * (line.width / 2);
        const Vec2 cap = inPairs ? Vec2{} : way * (0.4 * line.width);  // covers as much as a round end
        if (isFirst) from -= cap;
        if (isLast) to += cap;
        list.addQuad({from - start, to - end, to + end, from + start}, line.color);
    }
}

}  // namespace ledge
