#pragma once

#include <QString>
#include <filesystem>
#include <set>

#include "editor/document/document.h"
#include "editor/workbench/workspace.h"
#include "level/projects/level_list.h"

namespace ledge {

/// Flat ground, a spawn and a goal, with the model's hero, camera, sky, cell size and materials. Its paths are relative
/// to the model's folder.
Level emptyLevelLike(const Document& model);

/// The real paths of the files that the tabs hold, of their heroes' files, and of the levels that are `listed`. One of
/// these that is missing may come back, and its tab may hold the only copy.
std::set<std::filesystem::path> filesSpokenFor(const Workspace& workspace, const LevelList* listed = nullptr);

/// The first of `stem`.json, `stem`-2.json and so on that is neither in the folder nor `taken`. From `first` on, if
/// that is above 0, every name has its number.
std::filesystem::path freeJsonFile(const std::filesystem::path& folder, const std::set<std::filesystem::path>& taken,
                                   const QString& stem, std::size_t first = 0);

}  // namespace ledge
