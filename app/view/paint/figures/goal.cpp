#include <QLinearGradient>
#include <QPainterPath>

#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// A doorway full of light.
void paintGoal(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const double edge = std::min(box.width, box.height) / 10;
    const QRectF inner = toQt(grown(box, -edge / 2));
    const double arch = std::min(inner.width(), inner.height()) / 2;
    QPainterPath door({inner.left(), box.bottom()});
    door.arcTo(inner.left(), inner.top(), 2 * arch, 2 * arch, 180, -90);
    door.arcTo(inner.right() - 2 * arch, inner.top(), 2 * arch, 2 * arch, 90, -90);
    door.lineTo(inner.right(), box.bottom());
    QLinearGradient light(inner.topLeft(), inner.bottomLeft());
    light.setStops({{0, palette::faded(figure.color, 0.25)}, {1, lit(figure.color, 0.7)}});
    painter.setPen(QPen(shaded(figure.color, 0.6), edge, Qt::SolidLine, Qt::FlatCap));
    painter.setBrush(light);
    painter.drawPath(door);
    painter.strokePath(door, QPen(figure.color, edge * 0.55, Qt::SolidLine, Qt::FlatCap));
}

}  // namespace

RoleFigure describeFigure(const Goal& /*role*/) {
    return {.paint = paintGoal, .label = QObject::tr("Goal"), .key = Qt::Key_X, .size = {32, 64}};
}

}  // namespace ledge
