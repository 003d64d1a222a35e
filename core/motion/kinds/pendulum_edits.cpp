#include <algorithm>

#include "geometry/elementary.h"
#include "geometry/polygon.h"
#include "motion/kinds/pendulum.h"
#include "motion/timing.h"

namespace ledge {

/// It cannot hang upwards, so only left and right change places.
void Pendulum::mirror(Axis axis, double /*about*/) {
    if (axis == Axis::x) phase = lapsIn(phase + 0.5, 1).rest;
}

/// Like a path that goes there and back, it starts from its other end.
void Pendulum::reverse() { phase = lapsIn(0.5 - phase, 1).rest; }

void Pendulum::setPeriod(const Mount& /*mount*/, double seconds) { period = seconds; }

Gist Pendulum::gist(const Mount& /*mount*/) const {
    return {.stops = {offsetAtAngle(-swing), offsetAtAngle(0), offsetAtAngle(swing)},
            .speed = allowedSpeed(std::ceil(4 * toRadians(swing) * length / period)),
            .period = period,
            .phase = phase};
}

/// It hangs as low as the old track reached, and swings as wide if it can.
void Pendulum::adopt(const Gist& gist) {
    const Rect track = boundsOf(gist.stops);
    if (track.bottom() >= 1) length = track.bottom();
    if (track.width > 0)
        swing = std::max(1.0, std::round(toDegrees(elementary::asin(std::min(1.0, track.width / 2 / length)))));
    period = gist.period.value_or(period);
    phase = gist.phase;
}

}  // namespace ledge
