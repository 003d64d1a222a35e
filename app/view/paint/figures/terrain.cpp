#include "view/paint/figures/role_figure.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

void paintTerrain(QPainter& painter, const Figure& figure) {
    const Tilemap* tilemap = figure.body.tilemap();
    if (tilemap == nullptr) return painter.fillRect(toQt(figure.body.box), figure.color);
    tilemap->cells.forEachIn(tilemap->cellsTouching(figure.visible), [&](CellPlace place, CellValue) {
        painter.fillRect(toQt(tilemap->rectOf(cellsBetween(place, place))), figure.color);
    });
}

}  // namespace

RoleFigure describeFigure(const Terrain& /*role*/) {
    return {.color = {0x7a, 0xb5, 0x4c}, .paint = paintTerrain, .label = QObject::tr("Terrain"), .size = {32, 32}};
}

}  // namespace ledge
