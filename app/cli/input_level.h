#pragma once

#include <filesystem>

#include "level/level.h"

namespace ledge {

/// Loads the level of a command that will write `output`. Throws an `Error` if that is a file which the level uses.
Level loadInputLevel(const std::filesystem::path& file, const std::filesystem::path& output);

}  // namespace ledge
