#pragma once

#include "editor/document/document.h"
#include "level/prefabs/prefab.h"

namespace ledge {

struct PrefabRequest {
    Ids ids;  // none may be a member, unless its instance is among them
    std::string name;
    std::filesystem::path file;
    std::vector<std::string> keptCounters = {};  // that other levels may use, and so stay the level's
};

struct MadePrefab {
    Prefab prefab;
    Edit edit;  // for once the file is written; the instance is the first that it puts
};

/// A prefab of the objects and what is attached to them, and the edit that puts an instance in their place, so that the
/// level plays as before. The prefab's origin is the middle of their bottom edge, on the grid.
MadePrefab makePrefab(const Document& document, const PrefabRequest& request);

}  // namespace ledge
