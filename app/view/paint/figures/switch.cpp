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
    // A designer must see all that can press it.
    if (figure.editing && box.height > 16 * unit) paintOutline(painter, figure, Qt::DotLine);
    const double rise = (figure.active ? 5.5 : 10) * unit;
    painter.setPen(QPen(palette::ink, unit * 0.8));
    painter.setBrush(figure.active ? lit(figure.color, 0.5) : figure.color);
    painter.drawRoundedRect(QRectF(box.left + 3 * unit, box.bottom() - rise, box.width - 6 * unit, rise - unit),
                            1.5 * unit, 1.5 * unit);
    painter.setBrush(figure.active ? figure.color : palette::stillPlatform);
    painter.drawRect(QRectF(box.left + 0.4 * unit, box.bottom() - 3.4 * unit, box.width - 0.8 * unit, 3 * unit));
}

/// The share of its time that a timer has left, which is 0 while it is not running.
double shareLeftOf(const Figure& figure, const Switch& timer) {
    if (!figure.frame) return 0;
    const sim::Counter counter = figure.frame->after.counters[sim::counterIdOf(timer.counter)];
    return std::min(1.0, figure.frame->world.secondsAt(counter.ticksLeft) / timer.seconds);
}

/// A stopwatch on a base. Its face shows the time that is left.
void paintTimer(QPainter& painter, const Figure& figure, const Switch& timer) {
    constexpr int fullTurn = 360 * 16;  // Qt's angles are in sixteenths of a degree, anticlockwise from the right
    const Rect& box = figure.body.box;
    const double unit = std::min(box.width, box.height) / 10;
    const Vec2 hub{box.centre().x, box.bottom() - 5.4 * unit};
    const QRectF face = toQt(rectAround(hub, Vec2{6.4, 6.4} * unit));
    fillRounded(painter, rectAround({hub.x, box.bottom() - unit}, Vec2{8, 2} * unit), unit / 2,
                shaded(figure.color, 0.3));
    painter.setPen(QPen(palette::ink, unit / 2));
    painter.setBrush(figure.color);
    painter.drawEllipse(toQt(hub), 4.3 * unit, 4.3 * unit);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::ink);
    painter.drawEllipse(face);
    painter.setBrush(palette::success);
    painter.drawPie(face, fullTurn / 4, qRound(fullTurn * shareLeftOf(figure, timer)));
    painter.setPen(roundPen(palette::text, unit * 0.7));
    painter.drawLine(toQt(hub), toQt(hub - Vec2{0, 2.5 * unit}));
}

void paintSwitch(QPainter& painter, const Figure& figure) {
    const auto& role = std::get<Switch>(*figure.body.role);
    if (!role.counter.empty() && role.mode == SwitchMode::timer) return paintTimer(painter, figure, role);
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
