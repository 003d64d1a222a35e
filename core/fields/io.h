#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "geometry/vec2.h"

namespace ledge {

struct SheetTile;  // in tiles/sheet_tile.h

/// What importing and exporting need from libraries that core does not link. Ledge's programs pass `qtIo()`.
struct Io {
    /// Replaces the file whole, or throws an `Error` and leaves it as it was.
    std::function<void(const std::filesystem::path& file, std::string_view bytes)> writeFile;
    /// In px. None if the file is missing, damaged or not a picture, and zero for an SVG drawing.
    std::function<std::optional<Vec2>(const std::filesystem::path& file)> measureImage;
    /// Skips white space. None if the text is not base64.
    std::function<std::optional<std::string>(std::string_view text)> decodeBase64;
    std::function<std::string(std::string_view bytes)> encodeBase64 = {};
    /// The bytes of a PNG file of that size in px, with those tiles on transparency. A part whose picture cannot be
    /// read is drawn as a placeholder.
    std::function<std::string(Vec2 size, std::span<const SheetTile> tiles)> composeSheet = {};
};

}  // namespace ledge
