#include "motion/kinds/vanishing.h"

namespace ledge {

void Vanishing::setPeriod(const Mount& /*mount*/, double seconds) { returnAfter = seconds; }

Gist Vanishing::gist(const Mount& /*mount*/) const {
    return {.speed = speed > 0 ? std::optional(speed) : std::nullopt, .delay = delay, .returnAfter = returnAfter};
}

void Vanishing::adopt(const Gist& gist) {
    delay = gist.delay.value_or(delay);
    speed = gist.speed.value_or(speed);
    returnAfter = gist.returnAfter.value_or(returnAfter);
}

}  // namespace ledge
