#pragma once

#include <QPainter>
#include <QPolygonF>

#include "editor/canvas/overlay.h"

namespace ledge {

/// Draws a cased line through very many points at a cost that follows what can be seen of it. It sets the painter's
/// pen, and draws the last of the line when it is destroyed.
class ScreenLine {
public:
    /// `width` is in screen px; 0 is a hairline, which is many times quicker to draw.
    ScreenLine(QPainter& painter, const CanvasView& view, const QColor& color, double width);
    ~ScreenLine();

    void moveTo(Vec2 point);
    void lineTo(Vec2 point);

private:
    void flush();

    QPainter& painter_;
    CanvasView view_;
    QPen stroke_;
    QPen casing_;
    QPolygonF piece_;
    Vec2 pen_;  // the last point given, which may be too close to the piece's end to be in it yet
};

}  // namespace ledge
