#pragma once

#include "analysis/problems/image_problems.h"
#include "analysis/problems/problem.h"
#include "level/level_file.h"
#include "sim/world.h"

// Each list is in order of code, and then of the objects in the level.
namespace ledge {

/// All that is wrong with a level as it was read. One with invalid fields cannot be played, so it is checked no
/// further than for unknown keys. `brought` are the counters that other levels of its project may have raised.
Problems findProblems(const LevelReading& reading, const LevelImages& images,
                      std::span<const std::string> brought = {});

/// All but the `FieldProblems`. It gives up with none when `goOn` answers false.
std::optional<Problems> findProblems(const sim::World& world, const LevelImages& images, FunctionRef<bool()> goOn);

}  // namespace ledge
