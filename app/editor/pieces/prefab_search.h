#pragma once

#include <QStringList>
#include <filesystem>
#include <vector>

#include "geometry/function_ref.h"

namespace ledge {

/// Whether its name is that of a prefab file.
bool isNamedAsPrefab(const std::filesystem::path& file);

struct PrefabsInFolder {
    std::vector<std::filesystem::path> files;  // as `prefabFileOf` gives them
    QStringList folders;                       // that were looked in
};

/// Looks in the folder and those below it, the nearest first. A lone level may lie in a home folder, so it has limits.
PrefabsInFolder findPrefabsIn(const std::filesystem::path& folder, FunctionRef<bool()> goOn);

}  // namespace ledge
