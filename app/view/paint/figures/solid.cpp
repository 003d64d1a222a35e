#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"
#include "view/paint/figures/surface_marks.h"

namespace ledge {
namespace {

void paintSolid(QPainter& painter, const Figure& figure) {
    const FigureItem& item = figure.item;
    const double rim = std::min(3.0, item.box.height / 4);
    if (!item.polygon.empty()) {
        fillShape(painter, figure, palette::faded(figure.color, item.marks.oneWay ? 0.35 : 1));
        paintPolygonTops(painter, figure, item.marks.bounces ? palette::warning : lit(figure.color, 0.3), rim);
    } else if (item.marks.oneWay) {
        paintOneWay(painter, {item, lit(figure.color, 0.2), figure.visible, figure.pixel});
    } else {
        fillShape(painter, figure, figure.color);
        painter.fillRect(QRectF(item.box.left, item.box.top, item.box.width, rim), lit(figure.color, 0.3));
    }
    if (item.marks.bounces && item.polygon.empty()) paintSpring(painter, figure);
    paintSurfaceMarks(painter, figure);
}

}  // namespace

RoleFigure describeFigure(const Solid& /*role*/) {
    return {.paint = paintSolid, .label = QObject::tr("Solid"), .key = Qt::Key_R, .size = {32, 32}};
}

}  // namespace ledge
