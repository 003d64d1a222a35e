#pragma once

#include "geometry/function_ref.h"
#include "view/paint/figure.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

// What the figures of the roles are drawn with.
namespace ledge {

/// The colour that share of the way to white, and to nearly black.
QColor lit(const QColor& color, double share);
QColor shaded(const QColor& color, double share);

QPen roundPen(const QColor& color, double width);
void fillPolygon(QPainter& painter, const QPolygonF& polygon, const QBrush& brush);
void fillRounded(QPainter& painter, const Rect& rect, double radius, const QBrush& brush);
void fillEllipse(QPainter& painter, const Rect& rect, const QBrush& brush);

/// Fills its box or its polygon.
void fillShape(QPainter& painter, const Figure& figure, const QBrush& brush);
/// Draws its edge in its colour, on a dark casing.
void paintOutline(QPainter& painter, const Figure& figure);

/// With a rim of that width just inside `rect`. Two fills take Qt less time than a fill and a stroke.
void fillRimmedEllipse(QPainter& painter, const Rect& rect, const QColor& color, const QColor& rim, double width);

/// Cuts a strip into equal parts of about that width, and visits those in sight. Parts too fine to see are left out.
void forEachPart(const Figure& figure, const Rect& strip, double width, FunctionRef<void(const Rect&)> visit);

/// The same for square cells of an area.
void forEachCell(const Figure& figure, const Rect& area, double side, FunctionRef<void(const Rect&)> visit);

/// Keeps a painter within a figure's shape for as long as it lives.
class ShapeClip {
public:
    ShapeClip(QPainter& painter, const Figure& figure);
    ~ShapeClip() { painter_.restore(); }
    ShapeClip(const ShapeClip&) = delete;
    ShapeClip& operator=(const ShapeClip&) = delete;

private:
    QPainter& painter_;
};

/// A line of that colour and depth just inside each edge of its polygon that faces up.
void paintPolygonTops(QPainter& painter, const Figure& figure, const QColor& color, double depth);

/// A round-ended line on a dark casing.
void paintCasedLine(QPainter& painter, const QPolygonF& line, const QColor& color, double width);

/// An arrowhead whose tip is at `centre + reach`.
void paintChevron(QPainter& painter, Vec2 centre, Vec2 reach, const QColor& color);

/// Teeth that stand on one long side of the strip and reach the other.
void paintTeeth(QPainter& painter, const Figure& figure, const Rect& strip, bool upward, double width);

/// A bright pad on coils.
void paintSpring(QPainter& painter, const Figure& figure);

/// A thin deck on brackets: it looks as if it could be jumped through.
void paintOneWay(QPainter& painter, const Figure& figure);

}  // namespace ledge
