#pragma once

#include <filesystem>
#include <functional>

#include "analysis/problems/problem.h"
#include "level/level_file.h"
#include "sim/world.h"

// Each list is in order of code, and then of the objects in the level.
namespace ledge {

/// How to look at a level's images.
struct LevelImages {
    std::filesystem::path folder = {};  // from which their paths lead
    /// Why a file cannot be decoded, in words that follow its name; empty if it can. Without it, images are only
    /// looked for.
    std::function<std::string(const std::filesystem::path& file)> faultOf = {};
};

/// All that is wrong with a level as it was read. One with invalid fields cannot be played, so it is checked no
/// further than for unknown keys.
Problems findProblems(const LevelReading& reading, const LevelImages& images);

/// All but the `FieldProblems`. It gives up with none when `goOn` answers false.
std::optional<Problems> findProblems(const sim::World& world, const LevelImages& images, FunctionRef<bool()> goOn);

}  // namespace ledge
