#include "editor/canvas/gizmos.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "geometry/function_ref.h"
#include "view/paint/pixel_grid.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge::gizmo {
namespace {

constexpr double casingWidth = 1;  // px on each side
constexpr double casingOpacity = 0.8;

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

/// A faint line keeps more of its casing than of itself, since on pale art the casing is what is seen.
QColor casingColorOf(const QColor& color) {
    return palette::faded(palette::outside, casingOpacity * std::sqrt(color.alphaF()));
}

QPen shadowOf(QPen pen) {
    pen.setColor(casingColorOf(pen.color()));
    return pen;
}

/// Qt hands a wide line to its thread pool and waits, but draws a thin one itself if the painter has a clip. So the
/// casing is four thin lines, each a pixel to one side.
void drawThinCasedLine(QPainter& painter, const QPolygonF& line, const QPen& pen) {
    painter.save();
    if (!painter.hasClipping() && !painter.worldTransform().isRotating())
        painter.setClipRect(toQt(visibleAreaOf(painter)));
    const QTransform level = painter.worldTransform();
    const double pixel = 1 / painter.device()->devicePixelRatioF();
    painter.setPen(shadowOf(pen));
    for (const Vec2 side : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
        painter.setWorldTransform(level * QTransform::fromTranslate(side.x * pixel, side.y * pixel));
        painter.drawPolyline(line);
    }
    painter.setWorldTransform(level);
    painter.setPen(pen);
    painter.drawPolyline(line);
    painter.restore();
}

/// Calls `draw` for a shape's casing, and then for the shape.
void drawCased(QPainter& painter, const QColor& fill, const QPen& edge, FunctionRef<void()> draw) {
    painter.setPen(casingOf(edge.style() == Qt::NoPen ? pen(fill, 0) : edge));
    painter.setBrush(Qt::NoBrush);
    draw();
    painter.setPen(edge);
    painter.setBrush(fill);
    draw();
}

}  // namespace

QPen pen(const QColor& color, double width, Qt::PenStyle style) {
    QPen pen(color, width, style, Qt::FlatCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

QPen casingOf(const QPen& pen) {
    QPen under = gizmo::pen(casingColorOf(pen.color()), pen.widthF() + 2 * casingWidth);
    if (pen.style() != Qt::SolidLine) {
        QList<qreal> dashes = pen.dashPattern();  // in widths of the pen
        for (qreal& dash : dashes) dash *= pen.widthF() / under.widthF();
        under.setDashPattern(dashes);
    }
    return under;
}

void dot(QPainter& painter, Vec2 at, double radius, const QColor& fill, const QPen& edge) {
    const ScreenSpace screen(painter, at);
    if (edge.style() != Qt::NoPen)
        return drawCased(painter, fill, edge, [&] { painter.drawEllipse(QPointF(), radius, radius); });
    // A track has hundreds of these, and two fills take Qt less time than a fill and a stroke.
    painter.setPen(Qt::NoPen);
    painter.setBrush(casingColorOf(fill));
    painter.drawEllipse(QPointF(), radius + casingWidth, radius + casingWidth);
    painter.setBrush(fill);
    painter.drawEllipse(QPointF(), radius, radius);
}

void square(QPainter& painter, Vec2 at, double radius, const QColor& fill, const QPen& edge) {
    const ScreenSpace screen(painter, at);
    drawCased(painter, fill, edge, [&] { painter.drawRect(QRectF(-radius, -radius, 2 * radius, 2 * radius)); });
}

void arrowHead(QPainter& painter, Vec2 at, Vec2 direction, const QColor& color, const QPen& edge) {
    if (direction == Vec2{}) return;
    const ScreenSpace screen(painter, at);
    painter.rotate(toDegrees(std::atan2(direction.y, direction.x)));
    static constexpr std::array corners{QPointF(5, 0), QPointF(-4, 4.5), QPointF(-2, 0), QPointF(-4, -4.5)};
    drawCased(painter, color, edge, [&] { painter.drawPolygon(corners.data(), corners.size()); });
}

void plus(QPainter& painter, Vec2 at, double radius, double angle, const QPen& pen) {
    const ScreenSpace screen(painter, at);
    painter.rotate(angle);
    drawCased(painter, Qt::transparent, pen, [&] {
        painter.drawLine(QLineF(-radius, 0, radius, 0));
        painter.drawLine(QLineF(0, -radius, 0, radius));
    });
}

QSizeF labelSize(const QString& text) { return {QFontMetricsF(labelFont()).horizontalAdvance(text) + 8, 16}; }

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
    if (pen.widthF() <= 1) return drawThinCasedLine(painter, line, pen);
    for (const QPen& each : {casingOf(pen), pen}) {
        painter.setPen(each);
        painter.drawPolyline(line);
    }
}

void casedOutline(QPainter& painter, QPolygonF corners, const QPen& pen, const QColor& fill) {
    if (fill.alpha() > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawPolygon(corners);
    }
    if (!corners.isEmpty()) corners.append(corners.value(0));
    casedLine(painter, corners, pen);
}

void shadowedRects(QPainter& painter, std::span<const QRectF> rects, const QPen& pen) {
    const double pixel = 1 / painter.deviceTransform().m11();
    std::vector<QRectF> outside(rects.begin(), rects.end());
    for (QRectF& rect : outside) rect.adjust(-pixel, -pixel, pixel, pixel);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(shadowOf(pen));
    painter.drawRects(outside.data(), static_cast<int>(outside.size()));
    painter.setPen(pen);
    painter.drawRects(rects.data(), static_cast<int>(rects.size()));
}

}  // namespace ledge::gizmo
