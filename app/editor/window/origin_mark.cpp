#include "editor/window/origin_mark.h"

#include "editor/canvas/gizmos.h"
#include "view/palette.h"

namespace ledge {

void OriginMark::paint(QPainter& painter, const CanvasView& view) {
    const Rect& visible = view.visible;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(gizmo::pen(palette::faded(palette::hero, 0.25), 0));
    painter.drawLine(QLineF(visible.left, 0, visible.right(), 0));
    painter.drawLine(QLineF(0, visible.top, 0, visible.bottom()));
    painter.setRenderHint(QPainter::Antialiasing);
    gizmo::plus(painter, {}, 9, 0, gizmo::pen(palette::hero, 1.5));
    gizmo::label(painter, {}, {-50, -24}, QObject::tr("origin"), palette::hero);
}

}  // namespace ledge
