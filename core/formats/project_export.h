#pragma once

#include "formats/export.h"
#include "formats/packed_game.h"
#include "geometry/function_ref.h"
#include "level/projects/project.h"

namespace ledge {

/// Gives the level in that file with its instances expanded, as `loadLevel` does, or as an editor holds it.
using LevelSource = FunctionRef<Level(const std::filesystem::path& file)>;

/// Writes a folder that needs no other file: the project under its own name, each level in the target's form, and what
/// those use. `file` is the project's, and need not exist. Returns warnings, each of which names its level.
///
/// It throws an `Error` for a broken link, and rather than replace a file that the project uses. Whatever is thrown,
/// also by `levelIn` to cancel it, the folder is left as it was.
std::vector<std::string> exportProject(const Project& project, const std::filesystem::path& file, LevelSource levelIn,
                                       const ExportTarget& target, const std::filesystem::path& folder, const Io& io);

/// The same files in memory, for a bundle that the caller will write to `output`. It throws as that does.
PackedGame packProject(const Project& project, const std::filesystem::path& file, LevelSource levelIn,
                       const std::filesystem::path& output, const Io& io);

/// The paths under which a packed project lists its levels.
std::vector<std::filesystem::path> packedNamesOfLevels(const Project& project, const std::filesystem::path& file);

}  // namespace ledge
