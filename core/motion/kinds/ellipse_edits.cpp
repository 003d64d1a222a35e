#include <algorithm>

#include "geometry/polygon.h"
#include "motion/kinds/ellipse.h"
#include "motion/timing.h"

namespace ledge {
namespace {

double lapLengthOf(Vec2 radii) { return makeMover(Ellipse{.radii = radii, .speed = 1}, {})->period(); }

}  // namespace

void Ellipse::mirror(Axis axis, double /*about*/) {
    clockwise = !clockwise;
    if (axis == Axis::y) phase = lapsIn(phase + 0.5, 1).rest;
}

/// It starts from the same place.
void Ellipse::reverse() {
    clockwise = !clockwise;
    phase = lapsIn(1 - phase, 1).rest;
}

void Ellipse::setPeriod(const Mount& /*mount*/, double seconds) {
    if (speed)
        speed = allowedSpeed(lapLengthOf(radii) / seconds);
    else
        period = seconds;
}

void Ellipse::fixPeriod(const Mount& mount) {
    period = makeMover(*this, mount)->period();
    speed.reset();
}

Gist Ellipse::gist(const Mount& /*mount*/) const {
    const double side = clockwise ? radii.x : -radii.x;
    return {.stops = {{0, -radii.y}, {side, 0}, {0, radii.y}, {-side, 0}},
            .closed = true,
            .speed = speed.value_or(allowedSpeed(std::round(lapLengthOf(radii) / period))),
            .period = speed ? std::nullopt : std::optional(period),
            .phase = phase};
}

void Ellipse::adopt(const Gist& gist) {
    // A straight track gives a circle.
    radii = boundsOf(gist.stops).size() / 2;
    const double longer = std::max(radii.x, radii.y);
    if (std::min(radii.x, radii.y) == 0) radii = Vec2{1, 1} * (longer > 0 ? longer : newTrackLength / 2);
    clockwise = signedArea(gist.stops) >= 0;
    period = gist.period.value_or(period);
    if (!gist.period) speed = gist.speed;
    phase = gist.phase;
}

}  // namespace ledge
