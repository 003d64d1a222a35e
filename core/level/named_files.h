#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "level/level.h"

namespace ledge {

/// The hero file, the images, the materials, the sprites, the prefabs and the followed map of a level in `folder`,
/// whether or not they exist. It reads the materials and the sprites to find their sheets.
std::vector<std::filesystem::path> filesNamedBy(const Level& level, const std::filesystem::path& folder);

/// Throws an `Error` if `output` is one of the files that `user` needs, by whatever path or link.
void refuseToReplace(const std::filesystem::path& output, const std::vector<std::filesystem::path>& files,
                     const std::string& user);

}  // namespace ledge
