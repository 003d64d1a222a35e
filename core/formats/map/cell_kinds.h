#pragma once

#include <optional>

#include "formats/map/map.h"
#include "tiles/legend.h"

// Between a map's tiles and the kinds of cell of a terrain.
namespace ledge {

/// Where a tile is drawn, in px from the top left of its cell. One that is not of the cell's size stands on the cell's
/// bottom left corner.
Rect boxInCell(const Tile& picture, Cell cell, Vec2 cellSize);

/// A point of a tile, in shares of its size, once the tile is flipped as the cell says; and the way back.
Vec2 flippedAs(Cell cell, Vec2 share);
Vec2 unflippedAs(Cell cell, Vec2 share);

/// Its flips, as the bits of a `Cell`.
Cell flipsOf(const CellTile& tile);
void setFlips(CellTile& tile, Cell flips);

/// The picture of a tile that has one, flipped as the cell says.
CellTile cellTileOf(const MapTile& tile, Cell cell, Vec2 cellSize);

/// Whether each corner of either lies within `slack` of a corner of the other.
bool isSameOutline(const Polygon& a, const Polygon& b, double slack);

/// Gives the kind that shape and outline, which is in shares of the cell. It gets a `polygon` only if no shape has that
/// outline of its own. Returns false, and changes nothing, if the outline leaves the cell.
bool setOutline(CellKind& kind, CellShape shape, Polygon outline);

}  // namespace ledge
