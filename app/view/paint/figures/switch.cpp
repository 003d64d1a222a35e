#include "sim/pose.h"
#include "sim/presence.h"
#include "view/paint/figures/drawing.h"
#include "view/paint/figures/role_figure.h"

namespace ledge {
namespace {

/// A lever, which leans the other way while it is on.
void paintLever(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double unit = std::min(box.width, box.height) / 10;
    const Vec2 hinge{box.centre().x, box.bottom() - unit};
    const Vec2 knob = hinge + Vec2{figure.active ? 3.2 : -3.2, -6.5} * unit;
    paintCasedLine(painter, QList{toQt(hinge), toQt(knob)}, palette::text, unit);
    painter.setPen(QPen(palette::ink, unit / 2));
    painter.setBrush(figure.active ? palette::success : figure.color);
    painter.drawEllipse(toQt(knob), 1.7 * unit, 1.7 * unit);
    fillRounded(painter, rectAround(hinge - Vec2{0, unit / 4}, {8 * unit, 2.5 * unit}), unit,
                shaded(figure.color, 0.3));
}

/// A pad on a base, which sinks and lights up while it is pressed.
void paintPlate(QPainter& painter, const Figure& figure) {
    const Rect& box = figure.body.box;
    const double unit = std::min({box.width / 2, box.height, 16.0}) / 12;
    const double rise = (figure.active ? 5.5 : 10) * unit;
    painter.setPen(QPen(palette::ink, unit * 0.8));
    painter.setBrush(figure.active ? lit(figure.color, 0.5) : figure.color);
    painter.drawRoundedRect(QRectF(box.left + 3 * unit, box.bottom() - rise, box.width - 6 * unit, rise - unit),
                            1.5 * unit, 1.5 * unit);
    painter.setBrush(figure.active ? figure.color : palette::stillPlatform);
    painter.drawRect(QRectF(box.left + 0.4 * unit, box.bottom() - 3.4 * unit, box.width - 0.8 * unit, 3 * unit));
}

void paintSwitch(QPainter& painter, const Figure& figure) {
    (figure.body.heldCounter ? paintPlate : paintLever)(painter, figure);
}

QColor colorOfSwitch(const Role& role) {
    const std::string& counter = std::get<Switch>(role).counter;
    return counter.empty() ? QColor() : palette::ofCounter(counter);
}

/// Several plates may hold one counter, so that alone does not tell which of them is pressed.
bool isPressed(const Frame& frame, const sim::Body& plate) {
    const auto placeOf = [&](const sim::Body& body) {
        return sim::boundsOf(body, sim::poseOf(frame.world, frame.after, body));
    };
    const Rect area = placeOf(plate);
    bool pressed = frame.after.insideZones.contains(plate.id);
    sim::forEachBodyIn(frame.world, frame.after, area, [&](const sim::Body& body) {
        pressed = pressed || (body.isProp() && overlaps(area, placeOf(body)));
    });
    return pressed;
}

bool isSwitchedOn(const Frame& frame, const sim::Body& body) {
    const std::string& counter = std::get<Switch>(*body.role).counter;
    if (!counter.empty())
        return sim::counterValue(frame.world, frame.after, sim::counterIdOf(counter)) > 0 &&
               (!body.heldCounter || isPressed(frame, body));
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
            .isActive = isSwitchedOn,
            .colorOf = colorOfSwitch};
}

}  // namespace ledge
