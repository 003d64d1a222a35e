#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// A band that sags from one crest to the next. Its thickness is a share of the area's height.
QPolygonF waveIn(const Rect& area, double thickness) {
    constexpr int pieces = 6;
    QPolygonF band(2 * pieces + 2);
    for (int i = 0; i <= pieces; ++i) {
        const double share = static_cast<double>(i) / pieces;
        const double x = area.left + share * area.width;
        const double sag = 0.375 + 2 * share * (1 - share);
        band[i] = {x, area.top + (sag - thickness / 2) * area.height};
        band[2 * pieces + 1 - i] = {x, area.top + (sag + thickness / 2) * area.height};
    }
    return band;
}

/// Waves that fill its box, or a line along the top of its polygon. The rest of a region is plain shapes and lines.
void paintWaterSurface(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    if (!figure.item.polygon.empty())
        return paintPolygonTops(painter, figure, lit(figure.color, 0.4), std::min(box.height / 8, 2.0));
    // Each wave is filled by itself, as Qt takes time quadratic in the length of a smoothed line.
    const QColor foam = lit(figure.color, 0.7);
    forEachPart(figure, box, 4 * box.height, [&](const Rect& part) {
        fillPolygon(painter, waveIn(part, 0.75), figure.color);
        fillPolygon(painter, waveIn(part, 0.3), foam);
    });
}

}  // namespace

RoleFigure describeFigure(const Region& /*role*/) {
    return {.paint = paintWaterSurface, .label = QObject::tr("Region"), .key = Qt::Key_Q, .size = {128, 96}};
}

}  // namespace ledge
