#pragma once

#include <memory>

#include "editor/document/instances.h"
#include "editor/document/loose_links.h"
#include "sim/world.h"

namespace ledge {

/// A level compiled and indexed for a `Document`. That is the slow part of opening one, and any thread may do it.
struct PreparedLevel {
    /// It expands the instances afresh, from their `folder`. One that cannot be expanded stays as a placeholder.
    explicit PreparedLevel(Level level, const std::filesystem::path& folder = {},
                           std::shared_ptr<PrefabLibrary> prefabs = std::make_shared<PrefabLibrary>());

    LevelSettings settings;
    std::unique_ptr<Instances> instances;
    std::unique_ptr<ObjectStore> store;
    LooseLinks looseLinks;
    sim::World world;
};

}  // namespace ledge
