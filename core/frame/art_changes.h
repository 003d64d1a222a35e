#pragma once

#include "tiles/tilemap.h"

// Which of a terrain's art an edit changes, so that a stroke need not draw all of it again.
namespace ledge {

/// All that the art of any one of its cells may cover, in px from the top left corner of that cell.
Rect artReachOf(const Tilemap& tilemap);

/// All that its art may cover, in level coordinates with the terrain at home.
Rect artBoundsOf(const Tilemap& tilemap);
/// The same for some of its cells.
Rect artBoundsOf(const Tilemap& tilemap, const CellRect& cells);

/// The cells whose art may depend on those that changed: they and their neighbours.
constexpr CellRect cellsAffectedBy(const CellRect& changed) { return grown(changed, 1); }

/// Whether cells that hold the same values, and have the same neighbours, look the same in both. An edit that only adds
/// to the legend keeps this true. Where the tilemaps lie does not count.
bool drawsCellsAlike(const Tilemap& a, const Tilemap& b);

}  // namespace ledge
