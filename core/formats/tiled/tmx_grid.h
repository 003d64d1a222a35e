#pragma once

#include <optional>

#include "level/level.h"

namespace ledge {

/// The one grid that all the tile layers of a TMX map share.
struct TmxGrid {
    Vec2 cell = {32, 32};  // px
    Vec2 count = {};       // of columns and rows
    bool isInfinite = false;

    /// How many of the map's cells one of that size spans; none unless that is a small whole number. A tile goes in the
    /// bottom left of those.
    std::optional<Vec2> spreadOf(Vec2 cellSize) const;
    /// Whether the terrain can be a tile layer.
    bool fits(const Tilemap& tilemap) const;
};

/// The grid of the finest art layer, divided so that as many terrains as can be fit it too. It covers the bounds, and
/// is finite if each art layer is one block at its corner.
TmxGrid gridFor(const Level& level);

/// The column and row of the cell, of that size, in which a terrain's top left corner lies. The rest of the way is the
/// offset of its layer.
Vec2 cornerCellOf(const Tilemap& tilemap, Vec2 gridCell);

}  // namespace ledge
