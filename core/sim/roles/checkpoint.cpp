#include "sim/tick.h"

namespace ledge {

void Checkpoint::onEnter(const sim::Body& body, const sim::Tick& tick) const {
    const Vec2 point{body.box.centre().x, body.box.bottom()};
    if (point == tick.state.respawnPoint) return;
    tick.state.respawnPoint = point;
    tick.report(EventType::checkpoint, body.id);
}

}  // namespace ledge
