#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

void paintHazard(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    if (!figure.item.polygon.empty()) {
        fillShape(painter, figure, shaded(figure.color, 0.3));
        return paintOutline(painter, figure);
    }
    const double teeth = std::min(box.height * 0.85, 16.0);
    painter.fillRect(toQt(box).adjusted(0, teeth, 0, 0), shaded(figure.color, 0.3));
    paintTeeth(painter, figure, {box.left, box.top, box.width, teeth}, true, teeth * 0.9);
}

}  // namespace

RoleFigure describeFigure(const Hazard& /*role*/) {
    return {.paint = paintHazard, .label = QObject::tr("Hazard"), .key = Qt::Key_H, .size = {32, 16}};
}

}  // namespace ledge
