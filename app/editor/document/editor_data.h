#pragma once

#include "editor/document/document.h"
#include "editor/document/object_store.h"

// What the editor keeps under a level's `editor` key.
namespace ledge {

/// Marks the objects that `editor` lists as hidden or locked.
void readFlags(const Members& editor, ObjectStore& store);

/// Lists the hidden and locked objects. A list that is still true is left as it was written.
void writeFlags(const ObjectStore& store, Members& editor);

/// px between the lines of the grid: what the user chose, or else the shorter side of the level's cell.
double gridSizeOf(const Document& document);
/// The level's settings with that choice. Choosing the size of its cell goes back to following that.
LevelSettings withGridSize(const Document& document, double size);

}  // namespace ledge
