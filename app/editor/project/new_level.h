#pragma once

#include <QString>
#include <filesystem>

#include "editor/document/document.h"

namespace ledge {

/// Flat ground, a spawn and a goal, with the model's hero, camera, sky, cell size and materials. Its paths are relative
/// to the model's folder.
Level emptyLevelLike(const Document& model);

/// The first of `stem`.json, `stem`-2.json and so on that is not in the folder. From `first` on, if that is above 0,
/// every name has its number.
std::filesystem::path freeJsonFile(const std::filesystem::path& folder, const QString& stem, std::size_t first = 0);

}  // namespace ledge
