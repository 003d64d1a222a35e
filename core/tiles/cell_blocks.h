#pragma once

#include <optional>
#include <vector>

#include "tiles/tilemap.h"

namespace ledge {

/// Cells that play alike and make one shape together.
struct CellBlock {
    CellRect area;
    CellValue value = emptyCell;  // the first in the legend that plays as they do
};

/// The rectangle that a kind of cell fills, as shares of the cell; none if its outline is some other polygon.
std::optional<Rect> boxOf(const CellKind& kind);

/// The cells of the area that take part in play, merged wherever that cannot be felt, row by row from their first
/// cells. Rows are merged before columns, so that floors are long.
std::vector<CellBlock> blocksIn(const Tilemap& tilemap, const CellRect& area);

}  // namespace ledge
