#include "sim/tick.h"
#include "sim/triggers.h"

namespace ledge {

std::span<const std::string> sim::targetsOf(const Body& body) {
    const auto* zone = std::get_if<Switch>(body.role.get());
    return zone != nullptr ? zone->targets : std::span<const std::string>();
}

void Switch::onEnter(const sim::Body& body, const sim::Tick& tick) const {
    for (const std::string& id : targets)
        if (const sim::Body* target = tick.world.find(id); target != nullptr && target->isTriggered())
            sim::triggeredEntry(tick.state, target->id).switched = true;
    tick.report(EventType::switched, body.id);
}

}  // namespace ledge
