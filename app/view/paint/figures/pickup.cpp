#include <array>

#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// A coin. Its dark rim shows it against a pale sky too.
void paintCoin(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const double unit = std::min(box.width, box.height) / 10;
    fillRimmedEllipse(painter, box, figure.color, shaded(figure.color, 0.5), unit);
    fillRounded(painter, rectAround(box.centre(), {1.6 * unit, box.height * 0.48}), unit, lit(figure.color, 0.7));
}

/// A diamond with one lit facet.
void paintGem(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.item.box;
    const auto at = [&](double x, double y) { return toQt(box.centre() + Vec2{x * box.width, y * box.height} / 2); };
    const auto diamond = [&](double reach) { return QList{at(0, -reach), at(reach, 0), at(0, reach), at(-reach, 0)}; };
    fillPolygon(painter, diamond(1), shaded(figure.color, 0.6));
    fillPolygon(painter, diamond(0.78), figure.color);
    fillPolygon(painter, QList{at(0, -0.78), at(0, 0), at(-0.78, 0)}, lit(figure.color, 0.6));
}

/// It lies along the longer side of its box.
void paintKey(QPainter& painter, const Figure& figure) {
    constexpr Vec2 drawnSize{16, 10};
    const Rect& box = figure.item.box;
    const double unit =
        std::min(std::max(box.width, box.height) / drawnSize.x, std::min(box.width, box.height) / drawnSize.y);
    constexpr Rect bow{-8, -4.9, 8.8, 9.8};
    constexpr Rect hole{-5.5, -1.9, 3.2, 3.8};
    constexpr std::array blade{Rect{-1, -1, 8.1, 2}, Rect{2.3, 0, 1.4, 3.2}, Rect{5.7, 0, 1.4, 4}};
    constexpr double rim = 0.9;
    const QColor dark = shaded(figure.color, 0.7);
    painter.save();
    painter.translate(toQt(box.centre()));
    painter.rotate(box.height > box.width ? 90 : 0);
    painter.scale(unit, unit);
    for (const Rect& part : blade) painter.fillRect(toQt(grown(part, rim)), dark);
    fillRimmedEllipse(painter, bow, figure.color, dark, rim);
    for (const Rect& part : blade) painter.fillRect(toQt(part), figure.color);
    fillEllipse(painter, hole, dark);
    painter.restore();
}

void paintPickup(QPainter& painter, const Figure& figure) {
    const FigureVariant variant = figure.item.variant;
    (variant == FigureVariant::key ? paintKey : variant == FigureVariant::gem ? paintGem : paintCoin)(painter, figure);
}

}  // namespace

RoleFigure describeFigure(const Pickup& /*role*/) {
    return {.paint = paintPickup, .label = QObject::tr("Pickup"), .key = Qt::Key_Y, .size = {16, 16}};
}

}  // namespace ledge
