#pragma once

#include "fields/table.h"
#include "tiles/tilemap.h"

// A terrain's cells in a level file.
namespace ledge {

const Table<CellTile>& cellTileTable();
const Table<CellKind>& cellKindTable();

/// These write every key, but leave `legend` and `rows` to `readCells`, since a file may give its keys in any order.
Fields<Tilemap> tilemapFields();

/// Reads the legend and the rows of an object whose other fields have been read, and reports their first fault.
void readCells(Tilemap& tilemap, const Input& object);

/// Reports what the reader would refuse in the legend and the rows, at a cost that does not depend on their size.
void checkCells(const Tilemap& tilemap, const Input& object);

/// The first fault that the reader would find. `Legend::fault` remembers the answer.
std::optional<InputError> faultAsWritten(const Legend& legend);

}  // namespace ledge
