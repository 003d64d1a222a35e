#pragma once

#include "fields/io.h"
#include "fields/value.h"
#include "tiles/tilemap.h"

// A three-way merge of a terrain's cells: as they were last imported, as Ledge has them, and as the map has them now.
namespace ledge {

/// What a level keeps of an imported terrain: a fingerprint of each kind, and the cells, compressed.
Value noteOfCells(const Tilemap& imported, const Io& io);

/// Gives `mine` what has changed between the note and `fresh`, except in the cells that were repainted or erased since.
/// Returns how many those are. Where all cells of an imported kind were made into another, new ones become that too.
/// Throws an `InputError` if the note is damaged.
std::size_t mergeCells(Tilemap& mine, const Value& note, const Tilemap& fresh, const Io& io);

}  // namespace ledge
