#include <QPainterPath>

#include "sim/by_id.h"
#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// A coin. Its dark rim shows it against a pale sky too.
void paintCoin(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double unit = std::min(box.width, box.height) / 10;
    painter.setPen(QPen(shaded(figure.color, 0.5), unit));
    painter.setBrush(figure.color);
    painter.drawEllipse(toQt(grown(box, -unit / 2)));
    fillRounded(painter, rectAround(box.centre(), {1.6 * unit, box.height * 0.48}), unit, lit(figure.color, 0.7));
}

/// It lies along the longer side of its box.
void paintKey(QPainter& painter, const Figure& figure) {
    constexpr Vec2 drawnSize{16, 10};
    const Rect& box = figure.body.box;
    const double unit =
        std::min(std::max(box.width, box.height) / drawnSize.x, std::min(box.width, box.height) / drawnSize.y);
    static const QPainterPath key = [] {
        QPainterPath bow;
        bow.addEllipse({-3.6, 0}, 3.9, 4.4);
        bow.addEllipse({-3.9, 0}, 1.4, 1.7);
        QPainterPath blade;
        blade.addPolygon(QList<QPointF>{{-1, -1.4},
                                        {7.5, -1.4},
                                        {7.5, 4.4},
                                        {5.3, 4.4},
                                        {5.3, 1.4},
                                        {4.1, 1.4},
                                        {4.1, 3.6},
                                        {1.9, 3.6},
                                        {1.9, 1.4},
                                        {-1, 1.4}});
        // Uniting turns curves into lines, which are fine enough only for a large path.
        const QTransform enlarge = QTransform::fromScale(100, 100);
        return enlarge.inverted().map(enlarge.map(bow).united(enlarge.map(blade)));
    }();
    painter.save();
    painter.translate(toQt(box.centre()));
    painter.rotate(box.height > box.width ? 90 : 0);
    painter.scale(unit, unit);
    painter.setPen(roundPen(shaded(figure.color, 0.7), 0.9));
    painter.setBrush(figure.color);
    painter.drawPath(key);
    painter.restore();
}

/// It is a key if some lock takes its counter.
void paintPickup(QPainter& painter, const Figure& figure) {
    const std::span counters = figure.frame ? figure.frame->world.counters() : std::span<const sim::CounterInfo>();
    const sim::CounterInfo* counter =
        sim::findById(counters, sim::counterIdOf(std::get<Pickup>(*figure.body.role).counter));
    (counter && counter->isTaken ? paintKey : paintCoin)(painter, figure);
}

}  // namespace

RoleFigure describeFigure(const Pickup& /*role*/) {
    return {.color = palette::ofCounter(Pickup().counter),
            .paint = paintPickup,
            .label = QObject::tr("Pickup"),
            .key = Qt::Key_Y,
            .size = {16, 16},
            .colorOf = [](const Role& role) { return palette::ofCounter(std::get<Pickup>(role).counter); }};
}

}  // namespace ledge
