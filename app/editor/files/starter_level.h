#pragma once

#include "level/level.h"

namespace ledge {

/// What File > New gives: painted ground under a sky, a spawn and a goal. It is ready to play, and needs no file.
Level starterLevel();

}  // namespace ledge
