#pragma once

#include "sim/tick.h"

namespace ledge::sim {

/// Turns left, right and dash into the hero's own horizontal speed.
void runAndDash(const Tick& tick);

void endDash(const Tick& tick);

/// Sets that speed outright.
void setRun(Hero& hero, double speed);

}  // namespace ledge::sim
