#include "sim/hero/life.h"

namespace ledge {

void Checkpoint::onEnter(const sim::Body& body, const sim::Tick& tick) const {
    const bool isAnother = body.id != tick.state.checkpoint;
    const Vec2 pointBefore = sim::respawnPointOf(tick.world, tick.state);
    sim::saveAt(tick.state, body.id);
    // Version 1 knows a checkpoint only by its point.
    const bool isNews =
        tick.world.settings().version > 1 ? isAnother : sim::respawnPointOf(tick.world, tick.state) != pointBefore;
    if (isNews) tick.report(EventType::checkpoint, body.id);
}

}  // namespace ledge
