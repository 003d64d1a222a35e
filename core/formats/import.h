#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "fields/io.h"
#include "formats/report.h"
#include "level/level.h"

namespace ledge {

/// Told the share of the work that is done. Returning false cancels it.
using ImportProgress = std::function<bool(double done)>;

/// Thrown when the progress callback cancels an import.
struct ImportCancelled : std::exception {};

struct ImportOptions {
    Value rules = {};            // as in a rules file; tried before the default rules
    std::string rulesFile = {};  // names them in errors
    std::string level = {};      // of an LDtk project; empty for its first
    ImportProgress progress = {};
    int levelVersion = 1;  // 2 makes terrain of the tile layers
};

struct Import {
    Level level;
    ImportReport report = {};
    std::vector<std::filesystem::path> sources = {};  // the map, its tilesets and their images, templates, level files
    std::vector<std::string> levelNames = {};         // of every level of an LDtk project
    std::string unmeasuredImage = {};                 // a tileset's image that is missing, so that its size is a guess
};

/// Whether it is a Tiled map or an LDtk project: by its extension or, for .json and .xml, by its content.
bool isMapFile(const std::filesystem::path& file);

/// What `Import::sources` would be. For a map that is refused they end with the file at fault, which may be missing.
std::vector<std::filesystem::path> sourcesOfMap(const std::filesystem::path& mapFile, const std::string& level,
                                                const Io& io);

/// Makes a valid level whose paths are relative to `levelFolder`. Throws an `InputError`.
Import importMap(const std::filesystem::path& mapFile, const std::filesystem::path& levelFolder, const Io& io,
                 const ImportOptions& options = {});

}  // namespace ledge
