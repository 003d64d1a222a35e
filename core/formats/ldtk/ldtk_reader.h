#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/map/map_files.h"

namespace ledge {

/// Reads the level of that name from an LDtk project, or its first if `level` is empty. `file` names the project,
/// and its level files are found from it. Throws an `InputError`.
Map readLdtkMap(std::string_view text, const std::filesystem::path& file, const std::string& level,
                const MapHost& host);

}  // namespace ledge
