#include "sim/tick.h"

namespace ledge {

void Pickup::onEnter(const sim::Body& body, const sim::Tick& tick) const {
    tick.state.counters.add(sim::counterIdOf(counter), amount);
    tick.state.gone.insert(body.id);
    tick.report(EventType::collected, body.id);
}

}  // namespace ledge
