#pragma once

#include <filesystem>

namespace ledge {

/// Whether the file can be read and begins as a picture of a known format does. It is not decoded.
bool isPictureFile(const std::filesystem::path& file);

}  // namespace ledge
