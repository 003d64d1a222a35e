#pragma once

#include <QWidget>
#include <filesystem>
#include <optional>

#include "level/level.h"

namespace ledge {

/// Reads a Tiled or LDtk map with progress, shows the guesses and lets the user change them. The level's paths are
/// relative to the map's folder. Empty if the user cancels. Throws an `Error` if the map is refused.
std::optional<Level> importWithDialog(QWidget& parent, const std::filesystem::path& mapFile);

}  // namespace ledge
