#pragma once

#include "editor/project/project_file.h"
#include "editor/workbench/workspace.h"

namespace ledge {

/// Renames or moves a listed level as one undo step of the project, and mends the links to it: in the list, in the
/// files of levels and prefabs, and in open tabs with their histories. Unsaved changes stay unsaved.
///
/// Throws an `Error` if that cannot be done, and has then changed nothing.
void moveLevel(Workspace& workspace, ProjectFile& project, std::size_t level, const std::filesystem::path& to);

}  // namespace ledge
