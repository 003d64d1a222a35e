#include "sim/tick.h"
#include "sim/triggers.h"

namespace ledge {

std::span<const std::string> sim::targetsOf(const Body& body) {
    const auto* zone = std::get_if<Switch>(body.role.get());
    return zone != nullptr ? zone->targets : std::span<const std::string>();
}

void Switch::compile(sim::Body& body) const {
    body.countsBriefly = !counter.empty() && (mode == SwitchMode::timer || mode == SwitchMode::hold);
    if (!counter.empty() && mode == SwitchMode::hold) body.heldCounter = sim::counterIdOf(counter);
}

void Switch::onEnter(const sim::Body& body, const sim::Tick& tick) const {
    for (const std::string& name : targets)
        if (const sim::Body* target = tick.world.find(name); target != nullptr && target->isTriggered())
            sim::triggeredEntry(tick.state, target->id).switched = true;
    tick.report(EventType::switched, body.id);

    if (counter.empty()) return;
    sim::Counters& counters = tick.state.counters;
    const sim::CounterId id = sim::counterIdOf(counter);
    if (mode == SwitchMode::once) counters.set(id, 1);
    if (mode == SwitchMode::toggle) counters.set(id, counters[id].value > 0 ? 0 : 1);
    if (mode == SwitchMode::timer) counters.setFor(id, tick.ticksIn(seconds));
}

void Switch::onStay(const sim::Body& body, const sim::Tick& tick) const {
    if (body.heldCounter) tick.state.counters.hold(*body.heldCounter);
}

}  // namespace ledge
