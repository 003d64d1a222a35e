#include <algorithm>

#include "motion/kinds/elevator.h"

namespace ledge {

void Elevator::mirror(Axis axis, double /*about*/) {
    for (Floor& floor : floors) {
        floor.at = mirrored(floor.at, axis);
        if (!floor.call.zone) continue;
        Rect& zone = *floor.call.zone;
        if (axis == Axis::x)
            zone.left = 0 - zone.right();
        else
            zone.top = 0 - zone.bottom();
    }
}

/// The start floor counts from the other end.
void Elevator::reverse() { std::reverse(floors.begin(), floors.end()); }

void Elevator::setPeriod(const Mount& mount, double seconds) {
    const std::unique_ptr<Mover> mover = makeMover(*this, mount);
    if (mover && mover->period() > 0) speed = allowedSpeed(speed * mover->period() / seconds);
}

Gist Elevator::gist(const Mount& /*mount*/) const {
    Gist gist{.speed = speed, .delay = delay, .easing = easing};
    for (const Floor& floor : floors) gist.stops.push_back(floor.at);
    return gist;
}

void Elevator::adopt(const Gist& gist) {
    for (const Vec2 stop : gist.stops) floors.push_back({stop});
    if (floors.empty()) floors = {{Vec2{}}, {Vec2{0, -newTrackLength}}};
    speed = gist.speed.value_or(speed);
    easing = gist.easing;
    delay = gist.delay.value_or(delay);
}

}  // namespace ledge
