#include "view/paint/collision_painter.h"

#include <map>
#include <span>

#include "frame/cell_outlines.h"
#include "frame/plain_shapes.h"
#include "view/paint/pixel_grid.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double collisionFillOpacity = 0.35;

CellShape collisionOf(const sim::Body& body) {
    if (body.kills()) return CellShape::hazard;
    if (body.can.isLadder) return CellShape::ladder;
    if (!body.isSurface()) return CellShape::none;
    return body.oneWay ? CellShape::oneWay : CellShape::full;
}

/// Puts the painter in the coordinates of the body's home, and gives what is seen of it there.
std::map<CellShape, CellOutlines> outlinesAtHome(QPainter& painter, const sim::Body& body, const sim::Pose& pose,
                                                 const Rect& visible) {
    QTransform placing = QTransform::fromTranslate(pose.pivot.x + pose.offset.x, pose.pivot.y + pose.offset.y);
    placing.rotate(pose.angle).translate(-pose.pivot.x, -pose.pivot.y);
    painter.setTransform(placing, true);
    const double pixel = 1 / deviceScale(painter).x;
    const Rect seen = grown(toRect(placing.inverted().mapRect(toQt(visible))), 4 * pixel);
    if (const Tilemap* tilemap = body.tilemap()) return cellOutlinesIn(*tilemap, seen, pixel);

    CellOutlines outlines;
    const Polygon corners = body.polygon.empty() ? cornersOf(partWithin(body.box, seen)) : body.polygon;
    outlines.polygons.push_back(corners);
    for (std::size_t i = 0; i < corners.size(); ++i)
        outlines.edges.insert(outlines.edges.end(), {corners[i], corners[(i + 1) % corners.size()]});
    return {{collisionOf(body), outlines}};
}

void strokeEdges(QPainter& painter, std::span<const Vec2> ends, const QColor& color, Qt::PenStyle style) {
    const QPolygonF points = toQt(ends);
    const auto stroke = [&](const QColor& shade, double width, Qt::PenStyle dashes) {
        QPen pen(shade, width, dashes, dashes == Qt::SolidLine ? Qt::SquareCap : Qt::FlatCap);
        pen.setCosmetic(true);
        painter.setPen(pen);
        painter.drawLines(points);
    };
    const bool isCased = ends.size() <= CellOutlines::mostCasedEnds;
    painter.setRenderHint(QPainter::Antialiasing, isCased);
    if (isCased) stroke(palette::faded(palette::outside, 0.8), 4, Qt::SolidLine);
    stroke(color, isCased ? 2 : 0, style);
}

}  // namespace

void paintCollision(QPainter& painter, const sim::Body& body, const sim::Pose& pose, const Rect& visible) {
    if (!body.tilemap() && collisionOf(body) == CellShape::none) return;
    painter.save();
    const std::map<CellShape, CellOutlines> all = outlinesAtHome(painter, body, pose, visible);
    painter.setRenderHint(QPainter::Antialiasing, false);  // which would show the joints between cells
    painter.setPen(Qt::NoPen);
    for (const auto& [shape, outlines] : all) {
        if (!pose.present) break;
        painter.setBrush(palette::faded(toQt(colorOfCollision(shape)), collisionFillOpacity));
        for (const Rect& box : outlines.boxes) painter.fillRect(toQt(box), painter.brush());
        for (const Polygon& polygon : outlines.polygons) painter.drawPolygon(toQt(polygon));
    }
    for (const auto& [shape, outlines] : all)
        strokeEdges(painter, outlines.edges, toQt(colorOfCollision(shape)), pose.present ? Qt::SolidLine : Qt::DotLine);
    painter.restore();
}

}  // namespace ledge
