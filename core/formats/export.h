#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "level/level.h"

// Each export writes its file whole, or throws an `Error` and leaves it as it was.
namespace ledge {

/// The always-running platforms as keys for other engines to interpolate.
std::string formatBaked(const Level& level);
void exportBaked(const Level& level, const std::filesystem::path& output);

/// A TMX map that imports back as the same level. It refers to the level's images where they lie.
std::string formatTiled(const Level& level, const std::filesystem::path& levelFolder,
                        const std::filesystem::path& mapFolder);
void exportTiled(const Level& level, const std::filesystem::path& levelFolder, const std::filesystem::path& output);

}  // namespace ledge
