#include "view/paint/collision_painter.h"

#include <map>
#include <vector>

#include "view/paint/pixel_grid.h"
#include "view/paint/terrain/cell_outlines.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double collisionFillOpacity = 0.35;
constexpr std::size_t mostCasedEdges = 4000;  // wide lines are slow, and so many are too small to need them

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
    const QPolygonF corners = body.polygon.empty() ? QPolygonF(toQt(body.box) & toQt(seen)) : toQt(body.polygon);
    outlines.polygons.push_back(corners);
    for (qsizetype i = 0; i < corners.size(); ++i)
        outlines.edges.emplace_back(corners[i], corners[(i + 1) % corners.size()]);
    return {{collisionOf(body), outlines}};
}

void strokeEdges(QPainter& painter, const std::vector<QLineF>& edges, const QColor& color, Qt::PenStyle style) {
    const auto stroke = [&](const QColor& shade, double width, Qt::PenStyle dashes) {
        QPen pen(shade, width, dashes, dashes == Qt::SolidLine ? Qt::SquareCap : Qt::FlatCap);
        pen.setCosmetic(true);
        painter.setPen(pen);
        painter.drawLines(edges.data(), static_cast<int>(edges.size()));
    };
    const bool isCased = edges.size() <= mostCasedEdges;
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
        painter.setBrush(palette::faded(colorOfCollision(shape), collisionFillOpacity));
        painter.drawRects(outlines.boxes.data(), static_cast<int>(outlines.boxes.size()));
        for (const QPolygonF& polygon : outlines.polygons) painter.drawPolygon(polygon);
    }
    for (const auto& [shape, outlines] : all)
        strokeEdges(painter, outlines.edges, colorOfCollision(shape), pose.present ? Qt::SolidLine : Qt::DotLine);
    painter.restore();
}

void paintAbsentCells(QPainter& painter, const sim::Body& terrain, const sim::Pose& pose, const Rect& visible,
                      const QColor& color) {
    painter.save();
    for (const auto& [shape, outlines] : outlinesAtHome(painter, terrain, pose, visible))
        if (shape != CellShape::hazard) strokeEdges(painter, outlines.edges, color, Qt::DotLine);
    painter.restore();
}

}  // namespace ledge
