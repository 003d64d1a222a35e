#include "editor/timeline/overlays/screen_line.h"

#include "editor/canvas/gizmos.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double shortestSegment = 3;  // screen px
// Qt takes far longer over one long line than over the same in pieces.
constexpr qsizetype pointsInPiece = 24;

}  // namespace

ScreenLine::ScreenLine(QPainter& painter, const CanvasView& view, const QColor& color, double width)
    : painter_(painter),
      view_(view),
      stroke_(color, width / view.zoom, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin),
      casing_(stroke_) {
    const QPen casing = gizmo::casingOf(gizmo::pen(color, width));
    casing_.setColor(casing.color());
    if (width > 0) casing_.setWidthF(casing.widthF() / view.zoom);
}

ScreenLine::~ScreenLine() { flush(); }

void ScreenLine::moveTo(Vec2 point) {
    flush();
    pen_ = point;
}

void ScreenLine::lineTo(Vec2 point) {
    if (!touches(rectBetween(pen_, point), view_.visible)) return moveTo(point);
    if (piece_.isEmpty()) piece_.append(toQt(pen_));
    pen_ = point;
    if (distance(toVec2(piece_.last()), point) * view_.zoom >= shortestSegment) piece_.append(toQt(point));
    if (piece_.size() == pointsInPiece) flush();
}

void ScreenLine::flush() {
    if (piece_.isEmpty()) return;
    piece_.append(toQt(pen_));
    // A hairline has a shadow for its casing, which is as quick to draw as it is.
    const double shadow = stroke_.widthF() == 0 ? 1 / view_.zoom : 0;
    painter_.setPen(casing_);
    painter_.drawPolyline(piece_.translated(shadow, shadow));
    painter_.setPen(stroke_);
    painter_.drawPolyline(piece_);
    piece_.clear();
}

}  // namespace ledge
