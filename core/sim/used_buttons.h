#pragma once

#include <ledge/play.h>

#include "sim/game.h"

namespace ledge::sim {

/// Those that do something in some level: `up` needs a ladder or a door, and `dash` a hero or a region that gives one.
Buttons buttonsUsedIn(const Game& game);

}  // namespace ledge::sim
