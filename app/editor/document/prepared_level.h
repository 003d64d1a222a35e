#pragma once

#include <memory>

#include "editor/document/object_store.h"
#include "sim/world.h"

namespace ledge {

/// A level compiled and indexed for a `Document`. That is the slow part of opening one, and any thread may do it.
struct PreparedLevel {
    explicit PreparedLevel(Level level);

    sim::World world;
    LevelSettings settings;
    std::unique_ptr<ObjectStore> store;
};

}  // namespace ledge
