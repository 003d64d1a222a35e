#include "frame/figures.h"
#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

void paintEnemyFeet(QPainter& painter, const Figure& figure, double unit) {
    const Rect& box = figure.item.box;
    const double stride = -std::cos(radiansOfPhase(figure.item.phase)) * unit;
    for (const double side : {-1, 1}) {
        const Vec2 foot{box.centre().x + side * (box.width * 0.22 + stride), box.bottom() - 1.8 * unit};
        fillRimmedEllipse(painter, rectAround(foot, Vec2{6.3, 3.5} * unit), shaded(figure.color, 0.45), palette::ink,
                          unit * 0.7);
    }
}

void paintEnemySpikes(QPainter& painter, const Figure& figure, const Rect& strip, double unit) {
    painter.setPen(roundPen(palette::ink, unit * 0.7));
    painter.setBrush(palette::text);
    forEachPart(figure, strip, 4.6 * unit, [&](const Rect& part) {
        painter.drawPolygon(
            QList<QPointF>{{part.left, part.bottom()}, {part.centre().x, part.top}, {part.right(), part.bottom()}});
    });
}

/// Two eyes under a frown, at the end of the body that leads.
void paintEnemyFace(QPainter& painter, const Rect& trunk, double facing, double unit) {
    const Vec2 middle{trunk.centre().x + facing * (trunk.width / 2 - 5.8 * unit),
                      trunk.top + std::min(trunk.height * 0.52, 7 * unit)};
    for (const double side : {-1, 1}) {
        const Vec2 eye = middle + Vec2{side * 2.2, 0} * unit;
        const auto at = [&](double x, double y) { return eye + Vec2{x, y} * unit; };
        fillEllipse(painter, rectAround(eye, Vec2{3.8, 4.4} * unit), Qt::white);
        fillEllipse(painter, rectAround(at(facing * 0.8, 0.3), Vec2{2, 2.6} * unit), palette::ink);
        const Polygon brow{at(side * 2.1, -3.4), at(side * -2, -1.9), at(side * -2, -0.8), at(side * 2.1, -2.3)};
        fillPolygon(painter, toQt(brow), palette::ink);
    }
}

/// Its back is smooth if it can be stomped, and has spikes if it cannot.
void paintEnemy(QPainter& painter, const Figure& figure) {
    const FigureItem& item = figure.item;
    const double unit = std::min(item.box.width, item.box.height) / 16;
    const Rect box = grown(item.box, -unit * 0.4);
    const double spikes = item.variant == FigureVariant::spiky ? 4 * unit : 0;
    const Rect trunk{box.left, box.top + spikes, box.width, box.height - spikes - 1.6 * unit};
    const double roundness = (spikes > 0 ? 2.5 : 6) * unit;

    paintEnemyFeet(painter, figure, unit);
    if (spikes > 0)
        paintEnemySpikes(painter, figure, {box.left + unit / 2, box.top, box.width - unit, spikes + 1.5 * unit}, unit);
    fillRounded(painter, grown(trunk, 0.4 * unit), roundness + 0.4 * unit, palette::ink);
    fillRounded(painter, grown(trunk, -0.4 * unit), roundness - 0.4 * unit, figure.color);
    paintEnemyFace(painter, trunk, item.facing, unit);
}

}  // namespace

RoleFigure describeFigure(const Enemy& /*role*/) {
    return {.paint = paintEnemy, .label = QObject::tr("Enemy"), .key = Qt::Key_A, .size = {32, 32}};
}

}  // namespace ledge
