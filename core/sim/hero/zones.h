#pragma once

#include "sim/hero/sweep.h"
#include "sim/tick.h"

namespace ledge::sim {

/// The hero's first contact, in a tick, with something that answers it: a zone, a harmful platform, a lock, a block
/// that it breaks, or a crusher.
struct Touch {
    enum class Kind : std::uint8_t { overlap, crush, stomp, smash };

    const Body* body = nullptr;
    double time = 0;  // orders the touches of a tick
    Vec2 feet;
    Kind kind = Kind::overlap;
    bool stillInside = false;  // at the end of the tick
};

using Touches = InlineVector<Touch, 32>;

/// Adds the sweep's blows, and the zones that the hero's path met in substep number `substep`, judged on the motion of
/// both.
void noteTouches(NearbyZones& zones, const Swept& swept, int substep, Touches& touches);

/// Acts on the touches in the order in which they came, then on a fall out of the level.
void answerTouches(const Tick& tick, Touches& touches);

}  // namespace ledge::sim
