#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// A hillside, which stands for terrain in lists. Real cells are drawn by view/paint/terrain.
void paintHillside(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const auto at = [&](double x, double y) { return QPointF(box.left + x * box.width, box.top + y * box.height); };
    const auto fillBelow = [&](double depth, const QColor& color) {
        fillPolygon(painter,
                    QList{at(0, 0.5 + depth), at(0.2, 0.5 + depth), at(0.6, 0.1 + depth), at(1, 0.1 + depth), at(1, 1),
                          at(0, 1)},
                    color);
    };
    fillBelow(0, figure.color);
    fillBelow(0.22, {0xad, 0x65, 0x40});
}

}  // namespace

RoleFigure describeFigure(const Terrain& /*role*/) {
    return {.paint = paintHillside, .label = QObject::tr("Terrain"), .size = {32, 32}};
}

}  // namespace ledge
