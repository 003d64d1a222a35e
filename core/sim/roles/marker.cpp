#include "sim/tick.h"

namespace ledge {

void Marker::compile(sim::Body& body) const { body.can.senses = scenery == SceneryLayer::none; }

void Marker::onEnter(const sim::Body& body, const sim::Tick& tick) const { tick.report(EventType::entered, body.id); }

}  // namespace ledge
