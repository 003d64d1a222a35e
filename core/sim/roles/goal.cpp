#include "sim/tick.h"

namespace ledge {

void Goal::onEnter(const sim::Body& body, const sim::Tick& tick) const {
    tick.state.finished = true;
    tick.report(EventType::finished, body.id);
}

}  // namespace ledge
