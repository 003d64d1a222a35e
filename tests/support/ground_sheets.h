#pragma once

#include <QImage>

#include "tiles/layouts/block_layouts.h"
#include "tiles/layouts/sheet_cuts.h"
#include "tiles/tile_art.h"

// Ground whose every pixel follows from a cell's neighbours, so that a test knows what auto-tiling should draw.
namespace ledge::test {

constexpr QRgb grassColor = 0xff40'c040, wallColor = 0xffa0'a0b0, undersideColor = 0xff20'1810;

/// Grass along an open top, stones along open sides, a dark underside, and speckled earth.
QRgb groundPixel(Neighbours joins, int side, int x, int y);

/// A sheet with the layout's block at `first`, and a tile's width of nothing after it. Gaps are clear or, with
/// `extruded`, repeat the tiles' outer pixels.
QImage sheetOf(const BlockLayout& layout, const SheetCut& cut, CellPlace first = {}, bool extruded = false);
/// For that sheet.
Material materialFor(const BlockLayout& layout, const SheetCut& cut);
/// The first with that name.
const BlockLayout& layoutNamed(std::string_view name);

SheetPixels pixelsOf(const QImage& sheet);

/// With the usual codes, in the material "test".
Tilemap tilemapOfRows(const std::vector<std::string>& rows);

/// The extent, drawn pixel by pixel from that one sheet. Cells must be as large as tiles.
QImage drawnFrom(const QImage& sheet, const Tilemap& tilemap, const MaterialLibrary& library);

}  // namespace ledge::test
