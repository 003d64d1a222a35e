#pragma once

#include "sim/tick.h"

namespace ledge::sim {

/// Turns left, right and dash into the hero's own horizontal speed.
void runAndDash(const Tick& tick);

/// Whether a fresh press would start a dash. One that is on its last tick is as good as over.
bool canStartDash(const HeroSettings& settings, const Hero& hero);

void endDash(const Tick& tick);

/// Sets that speed outright.
void setRun(Hero& hero, double speed);

}  // namespace ledge::sim
