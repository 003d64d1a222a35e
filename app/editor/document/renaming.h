#pragma once

#include "editor/document/object_store.h"

namespace ledge {

/// Gives an object another id, and mends all that names it: for an instance, also its members and its own counters. The
/// patch may hold members of other instances.
Patch patchToRename(const ObjectStore& store, const Renaming& renaming);

}  // namespace ledge
