#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"
#include "view/paint/figures/surface_marks.h"

namespace ledge {
namespace {

void paintSolid(QPainter& painter, const Figure& figure) {
    const sim::Body& body = figure.body;
    const double rim = std::min(3.0, body.box.height / 4);
    if (!body.polygon.empty()) {
        fillShape(painter, figure, palette::faded(figure.color, body.oneWay ? 0.35 : 1));
        paintPolygonTops(painter, figure, body.bounce > 0 ? palette::warning : lit(figure.color, 0.3), rim);
    } else if (body.oneWay) {
        paintOneWay(painter, {body, lit(figure.color, 0.2), figure.visible, figure.pixel});
    } else {
        fillShape(painter, figure, figure.color);
        painter.fillRect(QRectF(body.box.left, body.box.top, body.box.width, rim), lit(figure.color, 0.3));
    }
    if (body.bounce > 0 && body.polygon.empty()) paintSpring(painter, figure);
    paintSurfaceMarks(painter, figure);
}

}  // namespace

RoleFigure describeFigure(const Solid& /*role*/) {
    return {.color = {0x4a, 0x56, 0x6e},
            .paint = paintSolid,
            .label = QObject::tr("Solid"),
            .key = Qt::Key_R,
            .size = {32, 32}};
}

}  // namespace ledge
