#pragma once

#include <functional>

#include "formats/import.h"
#include "formats/rules/rules.h"

namespace ledge {

/// Makes a level of a map, with paths relative to the map's folder. `onProgress` is told the share that is done,
/// and may throw. Throws an `InputError` with no file if the level would be past a limit.
Import convertMap(Map map, const Rules& rules, int levelVersion, const std::function<void(double)>& onProgress);

}  // namespace ledge
