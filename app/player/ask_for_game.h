#pragma once

#include <optional>

#include "player/player_window.h"

namespace ledge {

/// Asks for a level or a project until one can be read, and puts its path in `options`. None if the user gives up.
std::optional<LoadedGame> askForGame(PlayerOptions& options);

}  // namespace ledge
