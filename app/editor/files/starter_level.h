#pragma once

#include "level/level.h"

namespace ledge {

/// What File > New gives: a floor, a spawn and a goal, ready to play.
Level starterLevel();

}  // namespace ledge
