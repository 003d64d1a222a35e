#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

void paintEnemy(QPainter& painter, const Figure& figure) { fillRounded(painter, figure.body.box, 2, figure.color); }

}  // namespace

RoleFigure describeFigure(const Enemy& /*role*/) {
    return {.color = Qt::gray, .paint = paintEnemy, .label = QObject::tr("Enemy"), .key = Qt::Key_A, .size = {32, 32}};
}

}  // namespace ledge
