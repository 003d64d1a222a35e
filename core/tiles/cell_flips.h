#pragma once

#include "tiles/tilemap.h"

// Mirroring cells, with their art and their collision together. A quarter turn is `diagonal` and then `x` or `y`.
namespace ledge {

enum class CellFlip : std::uint8_t {
    x,        // left for right
    y,        // top for bottom
    diagonal  // columns for rows
};

/// With that outline, from [0, 0] to [1, 1] across the cell, given by its shape alone if a shape has it.
CellKind withOutline(CellKind kind, Polygon outline);

/// A one-way top stays on top. `cell` is the size of a cell, px.
CellKind flipped(CellKind kind, CellFlip flip, Vec2 cell);

/// The extent's top left corner stays where it is.
Tilemap flipped(const Tilemap& tilemap, CellFlip flip);

/// Whether both show the same part of the same picture, however each is flipped.
bool showsSamePicture(const CellTile& a, const CellTile& b);

/// The kind, which suits a tile flipped like `from`, as it suits one flipped like `to`.
CellKind reflipped(CellKind kind, const CellTile& from, const CellTile& to, Vec2 cell);

}  // namespace ledge
