#pragma once

#include <QPainter>
#include <span>

#include "geometry/rect.h"

// Gizmos: marks that keep their size on the screen at any zoom. The painter is in level coordinates, and sizes in
// screen px.
namespace ledge::gizmo {

QPen pen(const QColor& color, double width = 1, Qt::PenStyle style = Qt::SolidLine);

/// The wider dark pen that goes under another, and shows it against pale art. Every mark here has one.
QPen casingOf(const QPen& pen);

void dot(QPainter& painter, Vec2 at, double radius, const QColor& fill, const QPen& edge = Qt::NoPen);
void square(QPainter& painter, Vec2 at, double radius, const QColor& fill, const QPen& edge);
void arrowHead(QPainter& painter, Vec2 at, Vec2 direction, const QColor& color, const QPen& edge = Qt::NoPen);
/// A plus sign, turned by that many degrees.
void plus(QPainter& painter, Vec2 at, double radius, double angle, const QPen& pen);

/// Plain text on a dark tag whose top left corner is `shift` from the point.
void label(QPainter& painter, Vec2 at, QPointF shift, const QString& text, const QColor& color);
/// The same, wholly on that side of the point and `gap` from it. `side` has a length of 1.
void labelBeside(QPainter& painter, Vec2 at, Vec2 side, double gap, const QString& text, const QColor& color);

/// The size of that tag.
QSizeF labelSize(const QString& text);

/// Draws the line over its casing.
void casedLine(QPainter& painter, const QPolygonF& line, const QPen& pen);
/// The same for a closed line, round a shape of that colour.
void casedOutline(QPainter& painter, QPolygonF corners, const QPen& pen, const QColor& fill = Qt::transparent);

/// Lines 1 px wide, each with a dark one just outside it. That is many times quicker to draw than a casing.
void shadowedRects(QPainter& painter, std::span<const QRectF> rects, const QPen& pen);

}  // namespace ledge::gizmo
