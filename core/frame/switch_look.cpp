#include <algorithm>
#include <cmath>

#include "frame/body_look.h"
#include "frame/colors.h"
#include "frame/plain_shapes.h"
#include "frame/role_look.h"
#include "sim/pose.h"
#include "sim/presence.h"

namespace ledge {
namespace {

bool isTimer(const sim::Body& body) {
    const auto& role = std::get<Switch>(*body.role);
    return !role.counter.empty() && role.mode == SwitchMode::timer;
}

/// The share of its time that a timer has left, which is 0 while it is not running.
double shareLeftOf(const Frame& frame, const Switch& timer) {
    const sim::Counter counter = frame.after.counters[sim::counterIdOf(timer.counter)];
    return std::min(1.0, frame.world.secondsAt(counter.ticksLeft) / timer.seconds);
}

void varySwitch(FigureItem& figure, const ShownBody& shown) {
    if (isTimer(shown.body)) {
        const double left = shown.frame ? shareLeftOf(*shown.frame, std::get<Switch>(*shown.body.role)) : 0;
        figure.variant = FigureVariant::timer;
        figure.phase = static_cast<int>(std::ceil(left * FigureItem::phases));
        figure.active = false;  // its face tells that
    } else if (shown.body.heldCounter) {
        figure.variant = FigureVariant::plate;
    }
}

/// A designer must see all that can press a plate, which may be far more than its pad.
void listSwitch(const ShownBody& shown) {
    const Rect& box = shown.body.box;
    const double padRoom = std::min(box.width / 2, 16.0) * 4 / 3;  // px
    if (shown.editing && shown.body.heldCounter && box.height > padRoom)
        listEdge(shown, shown.color, EdgeStyle::dotted);
    shown.add(figureFor(shown));
}

Color colorOfSwitch(const Role& role, Color usual) {
    const std::string& counter = std::get<Switch>(role).counter;
    return counter.empty() ? usual : colors::ofCounter(counter);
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

constexpr RoleLook switchLook{
    .color = colors::warning,
    .colorOf = colorOfSwitch,
    .vary = varySwitch,
    .lastPhaseOf = [](const sim::Body& body) { return isTimer(body) ? FigureItem::phases : 0; },
    .list = listSwitch,
    .isActive = isSwitchedOn};

}  // namespace ledge
