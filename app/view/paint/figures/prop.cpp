#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// A crate, whose brace shows how it has turned.
void paintProp(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const double plank = std::min(box.width, box.height) / 8;
    const QRectF inner = toQt(grown(box, -plank));
    fillRounded(painter, box, plank / 3, figure.color);
    painter.fillRect(inner, shaded(figure.color, 0.35));
    painter.setPen(roundPen(figure.color, plank));
    painter.drawLine(inner.bottomLeft(), inner.topRight());
}

}  // namespace

RoleFigure describeFigure(const Prop& /*role*/) {
    return {.paint = paintProp, .label = QObject::tr("Box"), .key = Qt::Key_B, .size = {32, 32}};
}

}  // namespace ledge
