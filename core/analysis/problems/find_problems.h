#pragma once

#include <filesystem>

#include "analysis/problems/problem.h"
#include "level/level_file.h"
#include "sim/world.h"

// Each list is in order of code, and then of the objects in the level. Images are looked for from `folder`.
namespace ledge {

/// All that is wrong with a level as it was read. One with invalid fields cannot be played, so it is checked no
/// further than for unknown keys.
Problems findProblems(const LevelReading& reading, const std::filesystem::path& folder);

/// All but unknown keys, which a world does not keep. It gives up with none when `goOn` answers false.
std::optional<Problems> findProblems(const sim::World& world, const std::filesystem::path& folder,
                                     FunctionRef<bool()> goOn);

Problems findUnknownKeys(const Level& level);

}  // namespace ledge
