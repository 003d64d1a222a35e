#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// Rings that lead into the dark.
void paintVortex(QPainter& painter, const Figure& figure, double unit) {
    const Rect& box = figure.item.box;
    fillRimmedEllipse(painter, box, figure.color, palette::ink, unit);
    for (const double share : {0.74, 0.48, 0.24})
        fillRimmedEllipse(painter, rectAround(box.centre(), box.size() * share), shaded(figure.color, 1.05 - share),
                          lit(figure.color, 0.55), unit * 0.8);
}

/// A door, with an arrow for the button that opens it.
void paintDoor(QPainter& painter, const Figure& figure, double unit) {
    const Rect box = grown(figure.item.box, -unit / 2);
    painter.setPen(QPen(palette::ink, unit));
    painter.setBrush(lit(figure.color, 0.35));
    painter.drawRoundedRect(toQt(box), unit, unit);
    painter.setBrush(shaded(figure.color, 0.35));
    painter.drawRect(toQt(box).adjusted(2.5 * unit, 2.5 * unit, -2.5 * unit, 0));
    fillRounded(painter, rectAround({box.right() - 5.5 * unit, box.top + box.height * 0.66}, Vec2{2.8, 2.8} * unit),
                1.4 * unit, palette::warning);
    paintChevron(painter, {box.centre().x, box.top + box.height * 0.36}, {0, -2 * unit}, palette::text);
}

void paintPortal(QPainter& painter, const Figure& figure) {
    const double unit = std::min(figure.item.box.width, figure.item.box.height) / 20;
    (figure.item.variant == FigureVariant::door ? paintDoor : paintVortex)(painter, figure, unit);
}

}  // namespace

RoleFigure describeFigure(const Portal& /*role*/) {
    return {.paint = paintPortal, .label = QObject::tr("Portal"), .key = Qt::Key_0, .size = {32, 64}};
}

}  // namespace ledge
