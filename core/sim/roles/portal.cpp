#include "sim/hero/portals.h"
#include "sim/pose.h"

namespace ledge {

void Portal::onEnter(const sim::Body& body, const sim::Tick& tick) const {
    if (!press) sim::goThrough(tick, body);
}

void Portal::onStay(const sim::Body& body, const sim::Tick& tick) const {
    const bool isPressed = press && tick.buttons.up && !tick.before.hero.held.up;
    if (isPressed && sim::isHeroIn(tick.world, tick.before, body)) sim::goThrough(tick, body);
}

}  // namespace ledge
