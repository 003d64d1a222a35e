#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// A flag, which is raised once it is the respawn point.
void paintCheckpoint(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const double height = std::min(box.height, box.width * 2);
    const double unit = height / 20;
    const Vec2 top{box.centre().x - 3 * unit, box.bottom() - height};
    const double hoist = top.y + (figure.item.active ? 1.5 : 9) * unit;
    painter.setPen(roundPen(palette::ink, unit / 2));
    painter.setBrush(figure.item.active ? figure.color : shaded(figure.color, 0.4));
    painter.drawPolygon(
        toQt(Polygon{{top.x, hoist}, {top.x + 7.5 * unit, hoist + 3 * unit}, {top.x, hoist + 6 * unit}}));
    painter.setBrush(lit(figure.color, 0.7));
    for (const Rect& part : {Rect{top.x - 0.65 * unit, top.y + unit / 4, 1.3 * unit, height - unit},
                             Rect{top.x - 2 * unit, box.bottom() - 1.55 * unit, 4 * unit, 1.3 * unit}})
        painter.drawRoundedRect(toQt(part), unit / 2, unit / 2);
}

}  // namespace

RoleFigure describeFigure(const Checkpoint& /*role*/) {
    return {.paint = paintCheckpoint, .label = QObject::tr("Checkpoint"), .key = Qt::Key_K, .size = {32, 64}};
}

}  // namespace ledge
