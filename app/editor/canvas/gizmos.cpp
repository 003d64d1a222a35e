#include "editor/canvas/gizmos.h"

#include <algorithm>
#include <array>

#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge::gizmo {
namespace {

/// While it lives, the painter is in screen px from a point of the level.
class ScreenSpace {
public:
    ScreenSpace(QPainter& painter, Vec2 origin) : painter_(painter), level_(painter.worldTransform()) {
        const QPointF pixel = level_.map(toQt(origin));
        painter.setWorldTransform(QTransform::fromTranslate(pixel.x(), pixel.y()));
    }
    ~ScreenSpace() { painter_.setWorldTransform(level_); }

private:
    QPainter& painter_;
    QTransform level_;
};

QFont labelFont() {
    QFont font;
    font.setPixelSize(11);
    return font;
}

QSizeF labelSize(const QString& text) { return {QFontMetricsF(labelFont()).horizontalAdvance(text) + 8, 16}; }

}  // namespace

QPen pen(const QColor& color, double width, Qt::PenStyle style) {
    QPen pen(color, width, style, Qt::FlatCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

void dot(QPainter& painter, Vec2 at, double radius, const QColor& fill, const QPen& edge) {
    const ScreenSpace screen(painter, at);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawEllipse(QPointF(), radius, radius);
}

void square(QPainter& painter, Vec2 at, double radius, const QColor& fill, const QPen& edge) {
    const ScreenSpace screen(painter, at);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRect(QRectF(-radius, -radius, 2 * radius, 2 * radius));
}

void arrowHead(QPainter& painter, Vec2 at, Vec2 direction, const QColor& color, const QPen& edge) {
    if (direction == Vec2{}) return;
    const ScreenSpace screen(painter, at);
    painter.rotate(toDegrees(std::atan2(direction.y, direction.x)));
    painter.setPen(edge);
    painter.setBrush(color);
    constexpr std::array corners{QPointF(5, 0), QPointF(-4, 4.5), QPointF(-2, 0), QPointF(-4, -4.5)};
    painter.drawPolygon(corners.data(), corners.size());
}

void plus(QPainter& painter, Vec2 at, double radius, double angle, const QPen& pen) {
    const ScreenSpace screen(painter, at);
    painter.rotate(angle);
    painter.setPen(pen);
    painter.drawLine(QLineF(-radius, 0, radius, 0));
    painter.drawLine(QLineF(0, -radius, 0, radius));
}

void label(QPainter& painter, Vec2 at, QPointF shift, const QString& text, const QColor& color) {
    const ScreenSpace screen(painter, at);
    painter.setFont(labelFont());
    const QRectF tag(shift, labelSize(text));
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::faded(palette::outside, 0.88));
    painter.drawRoundedRect(tag, 3, 3);
    painter.setPen(color);
    painter.drawText(tag, Qt::AlignCenter | Qt::TextSingleLine, text);
}

void labelBeside(QPainter& painter, Vec2 at, Vec2 side, double gap, const QString& text, const QColor& color) {
    const Vec2 half = toVec2(labelSize(text)) / 2;
    // A line through the point meets the tag's nearest corner, unless it is nearly level or upright.
    const auto reach = [](double part) { return std::clamp(3 * part, -1.0, 1.0); };
    const Vec2 centre = side * gap + Vec2{reach(side.x) * half.x, reach(side.y) * half.y};
    label(painter, at, toQt(centre - half), text, color);
}

void casedLine(QPainter& painter, const QPolygonF& line, const QPen& pen) {
    constexpr double casing = 1;  // px on each side
    QPen under = gizmo::pen(palette::faded(palette::outside, 0.6 * pen.color().alphaF()), pen.widthF() + 2 * casing);
    if (pen.style() != Qt::SolidLine) {
        QList<qreal> dashes = pen.dashPattern();  // in widths of the pen
        for (qreal& dash : dashes) dash *= pen.widthF() / under.widthF();
        under.setDashPattern(dashes);
    }
    for (const QPen& each : {under, pen}) {
        painter.setPen(each);
        painter.drawPolyline(line);
    }
}

void casedOutline(QPainter& painter, QPolygonF corners, const QPen& pen) {
    if (!corners.isEmpty()) corners.append(corners.value(0));
    casedLine(painter, corners, pen);
}

}  // namespace ledge::gizmo
