#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

void paintInstance(QPainter& painter, const Figure& figure) { paintOutline(painter, figure, Qt::DashLine); }

}  // namespace

RoleFigure describeFigure(const Instance& /*role*/) {
    return {.color = {0x7f, 0xc8, 0xf8},
            .paint = paintInstance,
            .label = QObject::tr("Prefab"),
            .size = {32, 32},
            .isHiddenUnlessStyled = true};
}

}  // namespace ledge
