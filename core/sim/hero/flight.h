#pragma once

#include "sim/tick.h"

namespace ledge::sim {

/// Takes the hero off its support or its ladder, with what `inherit` lets it keep of that support's velocity.
void leaveGround(const HeroSettings& settings, Hero& hero);

/// Starts a rise that peaks at `height` px above what the kept velocity gives.
void startRise(const HeroSettings& settings, Hero& hero, double height, Rise rise);

/// Cuts a jump short.
void cutRise(const HeroSettings& settings, Hero& hero);

void endRise(Hero& hero);

bool isWallSliding(const Tick& tick);

/// Lets time pass for a hero in the air, and returns how far it would fall, px. The curves are followed exactly, so
/// heights do not depend on the tick rate.
double fallFor(const Tick& tick, double seconds);

}  // namespace ledge::sim
