#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

void paintMarker(QPainter& painter, const Figure& figure) {
    fillShape(painter, figure, palette::faded(figure.color, 0.6));
    paintOutline(painter, figure, Qt::SolidLine);
}

DrawLayer layerOfMarker(const Role& role) {
    const SceneryLayer layer = std::get<Marker>(role).scenery;
    return layer == SceneryLayer::behind  ? DrawLayer::behind
           : layer == SceneryLayer::front ? DrawLayer::front
                                          : DrawLayer::objects;
}

}  // namespace

RoleFigure describeFigure(const Marker& /*role*/) {
    return {.color = {0xc9, 0xc2, 0xe8},
            .paint = paintMarker,
            .label = QObject::tr("Marker"),
            .key = Qt::Key_M,
            .size = {32, 32},
            .layerOf = layerOfMarker,
            .isHiddenUnlessStyled = true};
}

}  // namespace ledge
