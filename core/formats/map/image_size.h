#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "geometry/vec2.h"

namespace ledge {

/// The size in px that the start of a PNG, JPEG, GIF or BMP file gives; zero for anything else.
Vec2 imageSizeIn(std::string_view bytes);

/// The same for a file; none if it cannot be read or is not a picture.
std::optional<Vec2> imageSizeOf(const std::filesystem::path& file);

}  // namespace ledge
