#include "motion/kinds/falling.h"

namespace ledge {

void Falling::setPeriod(const Mount& /*mount*/, double seconds) {
    if (depth) speed = allowedSpeed(*depth / seconds);
}

Gist Falling::gist(const Mount& /*mount*/) const {
    return {.stops = {{}, {0, depth.value_or(newTrackLength)}}, .speed = speed};
}

void Falling::adopt(const Gist& gist) {
    speed = gist.speed.value_or(speed);
    if (!gist.stops.empty() && gist.stops.back().y > 0) depth = gist.stops.back().y;
}

}  // namespace ledge
