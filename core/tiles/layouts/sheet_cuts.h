#pragma once

#include <vector>

#include "geometry/rect.h"
#include "tiles/cell_rect.h"
#include "tiles/layouts/sheet_pixels.h"

namespace ledge {

/// How a sheet is cut into tiles. All are whole px.
struct SheetCut {
    Vec2 tile = {16, 16};
    Vec2 margin = {};
    Vec2 spacing = {};
    double likelihood = 1;  // from 0 to 1, against the likeliest cut of that sheet

    Vec2 cornerOf(CellPlace place) const {
        return {margin.x + place.column * (tile.x + spacing.x), margin.y + place.row * (tile.y + spacing.y)};
    }
    /// The tiles that lie wholly on the sheet.
    CellRect tilesOn(const SheetPixels& sheet) const;
};

/// A few ways to cut the sheet into square tiles, the likeliest first. There is always one.
///
/// Pictures change most where tiles meet, so it looks for a period in how much each column and row differs from the one
/// before. A gap counts only if it is of one colour, or repeats the tiles' outer pixels.
std::vector<SheetCut> likelyCuts(const SheetPixels& sheet);

/// From 0 to 1: how usual it is for a tile's side to be that long.
double usualnessOfTileSide(int side);

}  // namespace ledge
