#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "fields/io.h"
#include "level/level_file.h"

// Like `exportRuntime`, each of these writes its file whole and returns its warnings, or throws an `Error` and leaves
// the file as it was.
namespace ledge {

/// The platforms and other objects that always move, as keys for other engines to interpolate.
std::vector<std::string> exportBaked(const Level& level, const std::filesystem::path& levelFolder,
                                     const std::filesystem::path& output, const Io& io);

/// A TMX map that imports back as the same level. It refers to the level's images where they lie, and writes
/// beside it a sheet of the terrain's tiles that no image holds as they are drawn.
std::vector<std::string> exportTiled(const Level& level, const std::filesystem::path& levelFolder,
                                     const std::filesystem::path& output, const Io& io);

struct ExportTarget {
    std::string_view name;  // as `ledge export --to` takes it
    decltype(&exportRuntime) write;
    std::string_view suffix = {};  // of a project's levels in this form; empty if they keep their own
    bool namesFiles = true;        // such as images, which a project's export takes along
};

inline constexpr ExportTarget runtimeTarget{"runtime", exportRuntime};
inline constexpr ExportTarget bakedTarget{"baked", exportBaked, ".baked.json", false};
inline constexpr ExportTarget tiledTarget{"tiled", exportTiled, ".tmx"};
inline constexpr std::array exportTargets{runtimeTarget, bakedTarget, tiledTarget};

}  // namespace ledge
