#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

void paintPortal(QPainter& painter, const Figure& figure) { fillRounded(painter, figure.body.box, 2, figure.color); }

}  // namespace

RoleFigure describeFigure(const Portal& /*role*/) {
    return {.color = Qt::gray,
            .paint = paintPortal,
            .label = QObject::tr("Portal"),
            .key = Qt::Key_Semicolon,
            .size = {32, 32}};
}

}  // namespace ledge
