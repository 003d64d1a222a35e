#pragma once

#include <filesystem>
#include <string_view>

#include "formats/map/map_files.h"

namespace ledge {

/// Reads an orthogonal Tiled map, TMX or JSON. `file` names it, and its tilesets and templates are found from it.
/// Throws an `InputError`.
Map readTiledMap(std::string_view text, const std::filesystem::path& file, const MapHost& host);

}  // namespace ledge
