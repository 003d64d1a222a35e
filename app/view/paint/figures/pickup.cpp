#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// A coin. Its dark rim shows it against a pale sky too.
void paintPickup(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double unit = std::min(box.width, box.height) / 10;
    painter.setPen(QPen(shaded(figure.color, 0.5), unit));
    painter.setBrush(figure.color);
    painter.drawEllipse(toQt(grown(box, -unit / 2)));
    fillRounded(painter, rectAround(box.centre(), {1.6 * unit, box.height * 0.48}), unit, lit(figure.color, 0.7));
}

}  // namespace

RoleFigure describeFigure(const Pickup& /*role*/) {
    return {.color = {0xf7, 0xc9, 0x3e},
            .paint = paintPickup,
            .label = QObject::tr("Pickup"),
            .key = Qt::Key_Y,
            .size = {16, 16}};
}

}  // namespace ledge
