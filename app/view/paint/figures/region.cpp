#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

void paintRegion(QPainter& painter, const Figure& figure) { fillRounded(painter, figure.body.box, 2, figure.color); }

}  // namespace

RoleFigure describeFigure(const Region& /*role*/) {
    return {
        .color = Qt::gray, .paint = paintRegion, .label = QObject::tr("Region"), .key = Qt::Key_Q, .size = {32, 32}};
}

}  // namespace ledge
