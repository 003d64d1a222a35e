#include "sim/pose.h"
#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// A lever, which leans the other way while it is on.
void paintSwitch(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double unit = std::min(box.width, box.height) / 10;
    const Vec2 hinge{box.centre().x, box.bottom() - unit};
    const Vec2 knob = hinge + Vec2{figure.active ? 3.2 : -3.2, -6.5} * unit;
    painter.setPen(roundPen(palette::border, 1.8 * unit));  // a casing, which shows it against a pale sky
    painter.drawLine(toQt(hinge), toQt(knob));
    painter.setPen(roundPen(palette::text, unit));
    painter.drawLine(toQt(hinge), toQt(knob));
    fillRounded(painter, rectAround(knob, {3.4 * unit, 3.4 * unit}), 2 * unit,
                figure.active ? palette::success : figure.color);
    fillRounded(painter, rectAround(hinge - Vec2{0, unit / 4}, {8 * unit, 2.5 * unit}), unit,
                shaded(figure.color, 0.3));
}

bool isSwitchedOn(const Frame& frame, const sim::Body& body) {
    const std::string& counter = std::get<Switch>(*body.role).counter;
    if (!counter.empty()) return frame.after.counters[sim::counterIdOf(counter)].value > 0;
    return std::ranges::any_of(sim::targetsOf(body), [&](const std::string& target) {
        return sim::progressOf(frame.after, sim::bodyIdOf(target)) != Progress{};
    });
}

}  // namespace

RoleFigure describeFigure(const Switch& /*role*/) {
    return {.color = palette::warning,
            .paint = paintSwitch,
            .label = QObject::tr("Switch"),
            .key = Qt::Key_I,
            .size = {32, 16},
            .isActive = isSwitchedOn};
}

}  // namespace ledge
