#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

void paintLadder(QPainter& painter, const Figure& figure) { fillRounded(painter, figure.body.box, 2, figure.color); }

}  // namespace

RoleFigure describeFigure(const Ladder& /*role*/) {
    return {
        .color = Qt::gray, .paint = paintLadder, .label = QObject::tr("Ladder"), .key = Qt::Key_Z, .size = {32, 32}};
}

}  // namespace ledge
