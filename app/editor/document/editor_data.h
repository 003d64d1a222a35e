#pragma once

#include "editor/document/object_store.h"

// What the editor keeps under a level's `editor` key.
namespace ledge {

/// Marks the objects that `editor` lists as hidden or locked.
void readFlags(const Members& editor, ObjectStore& store);

/// Lists the hidden and locked objects. A list that is still true is left as it was written.
void writeFlags(const ObjectStore& store, Members& editor);

/// px between the lines of the grid.
double gridSizeOf(const LevelSettings& settings);
void setGridSize(LevelSettings& settings, double size);

}  // namespace ledge
