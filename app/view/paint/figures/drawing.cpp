#include "view/paint/figures/drawing.h"

#include <QPainterPath>
#include <algorithm>
#include <cmath>

#include "frame/plain_shapes.h"
#include "view/paint/content_painter.h"

namespace ledge {

QColor lit(const QColor& color, double share) { return toQt(colors::lit(toColor(color), share)); }

QColor shaded(const QColor& color, double share) { return toQt(colors::shaded(toColor(color), share)); }

QPen roundPen(const QColor& color, double width) { return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin}; }

void fillPolygon(QPainter& painter, const QPolygonF& polygon, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawPolygon(polygon);
}

void fillRounded(QPainter& painter, const Rect& rect, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(toQt(rect), radius, radius);
}

void fillEllipse(QPainter& painter, const Rect& rect, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(toQt(rect));
}

void fillShape(QPainter& painter, const Figure& figure, const QBrush& brush) {
    if (figure.item.polygon.empty())
        painter.fillRect(toQt(figure.item.box) & toQt(figure.visible), brush);
    else
        fillPolygon(painter, toQt(figure.item.polygon), brush);
}

void paintOutline(QPainter& painter, const Figure& figure) {
    forEachEdgeLine({figure.item.box, toColor(figure.color), figure.item.polygon}, EdgeStyle::solid, figure.visible,
                    figure.pixel, [&](const LineItem& line) { paintLine(painter, line); });
}

void fillRimmedEllipse(QPainter& painter, const Rect& rect, const QColor& color, const QColor& rim, double width) {
    fillEllipse(painter, rect, rim);
    fillEllipse(painter, grown(rect, -width), color);
}

void forEachPart(const Figure& figure, const Rect& strip, double width, FunctionRef<void(const Rect&)> visit) {
    forEachPart(strip, width, figure.visible, figure.pixel, visit);
}

void forEachCell(const Figure& figure, const Rect& area, double side, FunctionRef<void(const Rect&)> visit) {
    if (side < 12 * figure.pixel) return;
    const double rows = std::max(1.0, std::round(area.height / side));
    const double height = area.height / rows;
    const auto rowAt = [&](double y) {
        return static_cast<std::int64_t>(std::clamp((y - area.top) / height, 0.0, rows - 1));
    };
    for (auto row = rowAt(figure.visible.top); row <= rowAt(figure.visible.bottom()); ++row)
        forEachPart(figure, {area.left, area.top + static_cast<double>(row) * height, area.width, height}, side, visit);
}

ShapeClip::ShapeClip(QPainter& painter, const Figure& figure) : painter_(painter) {
    painter.save();
    if (figure.item.polygon.empty()) {
        painter.setClipRect(toQt(figure.item.box) & toQt(figure.visible), Qt::IntersectClip);
    } else {
        QPainterPath shape;
        shape.addPolygon(toQt(figure.item.polygon));
        painter.setClipPath(shape, Qt::IntersectClip);
    }
}

void paintPolygonTops(QPainter& painter, const Figure& figure, const QColor& color, double depth) {
    const std::span<const Vec2> polygon = figure.item.polygon;
    const double winding = signedArea(polygon);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = polygon[i];
        const Vec2 to = polygon[(i + 1) % polygon.size()];
        if ((to.x - from.x) * winding <= 0 || !touches(rectBetween(from, to), figure.visible)) continue;
        fillPolygon(painter, toQt(Polygon{from, to, to + Vec2{0, depth}, from + Vec2{0, depth}}), color);
    }
}

void paintCasedLine(QPainter& painter, const QPolygonF& line, const QColor& color, double width) {
    painter.setPen(roundPen(palette::ink, 1.9 * width));
    painter.drawPolyline(line);
    painter.setPen(roundPen(color, width));
    painter.drawPolyline(line);
}

void paintChevron(QPainter& painter, Vec2 centre, Vec2 reach, const QColor& color) {
    const Vec2 across = Vec2{-reach.y, reach.x} * 1.8;
    paintCasedLine(painter, toQt(Polygon{centre - reach - across, centre + reach, centre - reach + across}), color,
                   length(reach) * 0.7);
}

void paintTeeth(QPainter& painter, const Figure& figure, const Rect& strip, bool upward, double width) {
    const double root = upward ? strip.bottom() : strip.top;
    const double tip = upward ? strip.top : strip.bottom();
    forEachPart(figure, strip, width, [&](const Rect& part) {
        const double middle = part.centre().x;
        fillPolygon(painter, QList<QPointF>{{part.left, root}, {middle, tip}, {part.right(), root}}, figure.color);
        fillPolygon(painter, QList<QPointF>{{part.left, root}, {middle, tip}, {middle, root}}, lit(figure.color, 0.3));
    });
}

void paintSpring(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const Rect strip{box.left, box.top, box.width, std::min(box.height, 16.0)};
    const double pad = strip.height * 0.3;
    painter.fillRect(toQt(strip), shaded(figure.color, 0.65));
    painter.setPen(roundPen(lit(figure.color, 0.6), strip.height / 10));
    forEachPart(figure, strip, strip.height * 1.4, [&](const Rect& part) {
        QPolygonF coil;
        for (int turn = 0; turn <= 4; ++turn)
            coil.append({part.centre().x + part.width * (turn % 2 == 0 ? -0.22 : 0.22),
                         part.top + pad + (part.height * 0.92 - pad) * turn / 4});
        painter.drawPolyline(coil);
    });
    fillRounded(painter, {box.left, box.top, box.width, pad}, pad / 3, palette::warning);
}

void paintOneWay(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const double deck = std::min(box.height * 0.45, 8.0);
    const Rect below{box.left, box.top + deck, box.width, std::min(box.height - deck, 12.0)};
    fillRounded(painter, box, deck / 2, palette::faded(figure.color, 0.2));
    forEachPart(figure, below, below.height * 2, [&](const Rect& part) {
        painter.setPen(roundPen(shaded(figure.color, 0.45), deck / 4));
        const double inset = deck / 6;
        painter.drawPolyline(QList<QPointF>{
            {part.left + inset, part.top}, {part.centre().x, part.bottom() - inset}, {part.right() - inset, part.top}});
    });
    // A dark rim shows it against a pale sky.
    const Rect top{box.left, box.top, box.width, deck};
    const double rim = std::min({figure.pixel, deck / 4, box.width / 4});
    fillRounded(painter, top, deck / 3, shaded(figure.color, 0.65));
    fillRounded(painter, grown(top, -rim), deck / 3 - rim, lit(figure.color, 0.12));
}

}  // namespace ledge
