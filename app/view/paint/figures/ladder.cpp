#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

constexpr double widestRungs = 48;  // px; a wider ladder has more rails

/// The rungs are at fixed heights of the level, and the rails have square ends, so flush ladders look like one.
void paintLadder(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const double bays = std::ceil(box.width / widestRungs);
    const double pitch = std::exp2(std::round(std::log2(box.width / bays * 0.4)));
    const double thickness = std::max(pitch / 3, std::min(figure.pixel, box.width / 3));
    const QRectF shown = toQt(box) & toQt(figure.visible);
    const QColor edge = shaded(figure.color, 0.65);
    const auto paintBar = [&](const QRectF& bar, const QMarginsF& edges) {
        painter.fillRect(bar & shown, edge);
        painter.fillRect(bar.marginsRemoved(edges) & shown, figure.color);
    };

    const double rim = thickness / 5;
    if (pitch < 3 * figure.pixel) {
        painter.fillRect(shown, palette::faded(figure.color, 0.5));
    } else {
        for (auto rung = std::llround(std::floor(shown.top() / pitch));
             static_cast<double>(rung) * pitch < shown.bottom(); ++rung)
            paintBar({box.left, static_cast<double>(rung) * pitch, box.width, thickness}, {0, rim, 0, rim});
    }
    const auto paintRail = [&](double left) { paintBar({left, box.top, thickness, box.height}, {rim, 0, rim, 0}); };
    const Rect between{box.left, box.top, box.width - thickness, box.height};
    forEachPart(figure, between, between.width / bays, [&](const Rect& bay) { paintRail(bay.left); });
    paintRail(between.right());
}

}  // namespace

RoleFigure describeFigure(const Ladder& /*role*/) {
    return {.paint = paintLadder, .label = QObject::tr("Ladder"), .key = Qt::Key_Z, .size = {32, 64}};
}

}  // namespace ledge
