#pragma once

#include "editor/workbench/workbench.h"

namespace ledge {

/// Throws an `Error` if `output` is the project's file, a tab's, or one that a tab uses, other than `replaceable`.
/// Returns false if the user cancels the wait, which can be long for a level that follows a large map.
bool checkNotUsedByLevel(Workbench& workbench, const std::filesystem::path& output,
                         const std::filesystem::path& replaceable = {});

}  // namespace ledge
