#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "fields/bundle.h"
#include "level/level.h"

namespace ledge {

/// A level or a project in its runtime form, in memory with all that it uses. It lacks only the atlas.
struct PackedGame {
    Bundle bundle = {};
    std::vector<std::string> pictures = {};  // the paths of those among its files
    std::vector<std::string> warnings = {};

    /// Takes the copies that a `Shipment` made.
    void addArt(FileMap copies);
};

/// `file` is the level's, and need not exist.
PackedGame packLevel(const Level& level, const std::filesystem::path& file);

}  // namespace ledge
