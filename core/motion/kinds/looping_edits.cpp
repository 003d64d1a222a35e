#include "motion/kinds/looping.h"
#include "motion/timing.h"

namespace ledge {
namespace {

Axis axisOf(Direction direction) { return wayOf(direction).x != 0 ? Axis::x : Axis::y; }

Direction directionNearest(Vec2 way) {
    if (std::abs(way.x) > std::abs(way.y)) return way.x > 0 ? Direction::right : Direction::left;
    return way.y < 0 ? Direction::up : Direction::down;
}

}  // namespace

void Looping::translate(Vec2 by) {
    const double shift = axisOf(direction) == Axis::x ? by.x : by.y;
    if (span) span = Interval{span->low + shift, span->high + shift};
}

void Looping::mirror(Axis axis, double about) {
    if (axis != axisOf(direction)) return;
    direction = directionNearest(-wayOf(direction));
    if (span) span = Interval{2 * about - span->high, 2 * about - span->low};
}

/// It starts from the same place.
void Looping::reverse() {
    direction = directionNearest(-wayOf(direction));
    phase = lapsIn(1 - phase, 1).rest;
}

void Looping::setPeriod(const Mount& mount, double seconds) {
    const Interval lap = spanOf(*this, mount);
    if (period)
        period = seconds;
    else
        speed = allowedSpeed((lap.high - lap.low) / seconds);
}

void Looping::fixPeriod(const Mount& mount) { period = makeMover(*this, mount)->period(); }

Gist Looping::gist(const Mount& mount) const {
    std::vector<Vec2> stops = {{}, wayOf(direction) * newTrackLength};
    if (span) stops = makeMover(*this, mount)->track();
    return {.stops = stops, .speed = speed, .period = period, .phase = phase};
}

void Looping::adopt(const Gist& gist) {
    if (!gist.stops.empty() && !gist.closed) direction = directionNearest(gist.stops.back() - gist.stops.front());
    speed = gist.speed.value_or(speed);
    phase = gist.phase;
}

}  // namespace ledge
