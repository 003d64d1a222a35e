#pragma once

#include <string>
#include <string_view>

#include "fields/value.h"

namespace ledge {

/// Parses a Tiled map, tileset or template of either syntax. XML is recast in the form that Tiled's JSON gives the
/// same file, with numbers left as text, so that one reader serves both. Throws an `InputError` that names `file`.
Value parseTiledDocument(std::string_view text, const std::string& file);

}  // namespace ledge
