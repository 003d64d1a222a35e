#pragma once

#include <string_view>

#include "formats/map/map.h"
#include "tiles/tilemap.h"

// How an exported map says what a terrain's cells are. A tile's class and collision shape say how it plays, as they do
// in any map, and its properties hold the rest of its kind.
namespace ledge {

/// A class that the default import rules take for that shape.
std::string_view classOf(CellShape shape);

/// The properties of a tile for cells of that kind in that terrain.
Members marksOf(const CellKind& kind, const Tilemap& tilemap);
/// Those of a tile that only shows art which reaches into an empty cell.
Members marksOfEmptyCell();

/// A property for the terrain's layer: where its cells begin, and how long each row is.
Member extentMarkOf(const CellGrid& cells);

/// Gives a terrain that has no cells the empty rows that its layer's properties describe.
void restoreExtent(Tilemap& tilemap, const MapLayer& layer);

/// Paints it with the tiles of its layer, and moves it as the layer was moved.
void restoreCells(Tilemap& tilemap, const MapLayer& layer, const Map& map);

}  // namespace ledge
