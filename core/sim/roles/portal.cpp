#include "sim/hero/portals.h"

namespace ledge {

void Portal::onEnter(const sim::Body& body, const sim::Tick& tick) const {
    if (!press) sim::goThrough(tick, body);
}

void Portal::onStay(const sim::Body& body, const sim::Tick& tick) const {
    if (press && tick.buttons.up && !tick.before.hero.held.up) sim::goThrough(tick, body);
}

}  // namespace ledge
