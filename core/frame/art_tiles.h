#pragma once

#include <cstdint>

#include "geometry/function_ref.h"
#include "geometry/rect_index.h"
#include "level/art.h"

namespace ledge {

/// Finds the tiles in any part of a tile layer. Its rectangles are in level px from the layer's origin.
class ArtTiles {
public:
    /// Both must outlive it.
    ArtTiles(const Art& art, const TileGrid& grid);

    /// Holds all that the layer draws.
    const Rect& extent() const { return extent_; }

    const Tile& tileOf(Cell cell) const { return art_.tiles[(cell & cellTileMask) - 1]; }

    /// Visits, in the order in which they are drawn, the cells whose tiles may show in the area. `place` is what the
    /// tile fills once it is flipped.
    void forEachIn(const Rect& area, FunctionRef<void(Cell cell, const Rect& place)> visit) const;

private:
    const Art& art_;
    const TileGrid& grid_;
    Rect overhang_;  // what any tile may cover, from the top left of its cell
    Rect extent_;
    RectIndex chunks_;  // in cells
};

}  // namespace ledge
