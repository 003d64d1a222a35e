#include "editor/timeline/mark_painter.h"

#include <utility>

#include "view/palette.h"

namespace ledge {

void paintMark(QPainter& painter, EventType type, QPointF centre, double radius) {
    const auto at = [&](double x, double y) { return centre + QPointF(x, y) * radius; };
    const QColor casing = palette::faded(palette::outside, 0.8);
    if (type == EventType::died) {
        for (const auto& [color, width] : {std::pair(casing, radius * 0.9), std::pair(palette::danger, radius / 2)}) {
            painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(at(-1, -1), at(1, 1));
            painter.drawLine(at(-1, 1), at(1, -1));
        }
        return;
    }
    painter.setPen(QPen(casing, radius / 4, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    if (type == EventType::finished) {
        painter.setBrush(palette::success);
        painter.drawPolygon(QPolygonF({at(0, -1.4), at(1.4, 0), at(0, 1.4), at(-1.4, 0)}));
        return;
    }
    const double way = type == EventType::landed ? 1 : -1;
    painter.setBrush(type == EventType::landed ? palette::accent : palette::hero);
    painter.drawPolygon(QPolygonF({at(0, way), at(1, -0.8 * way), at(-1, -0.8 * way)}));
}

}  // namespace ledge
