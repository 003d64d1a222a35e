#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "geometry/function_ref.h"
#include "tiles/material_library.h"
#include "tiles/tilemap.h"

// What is drawn in a terrain's cells. It depends only on a cell's kind, its eight neighbours, its place and the seed.
namespace ledge {

/// A rectangle of a picture, and where it is drawn. Its texts and frames last as long as the tilemap and the library's
/// materials do.
struct TilePiece {
    CellPlace cell;
    /// px from the cell's top left corner, after the flips. Only a cell's own `tile` can reach outside the cell.
    Rect target;
    /// Relative to the level, or one for `builtInSheet`. Empty if the material could not be read: the piece is then the
    /// cell's only one, and stands for a placeholder.
    std::string_view image = {};
    Rect crop = {};             // px within the image
    bool flipDiagonal = false;  // done first, as in Tiled
    bool flipX = false;
    bool flipY = false;
    std::string_view transparentColor = {};
    Vec2 imageSize = {};  // px, as the material recorded it; zero for a cell's own `tile`
    std::span<const TileFrame> frames = {};
    Vec2 inset = {};  // px from a frame's position to the crop's corner, since a piece may be part of a tile

    /// The crop with that much of the level's time gone by.
    Rect cropAt(double seconds) const;
};

/// Visits the pieces of the cells in `area`, row by row. Those of one cell come together, from back to front.
///
/// A cell is one whole tile where the sheet has its case. Otherwise it is quarters of tiles or, for a slope or another
/// outline, upright strips. Tiles for `corners` reach into empty cells, so art can lie one cell outside the extent.
void forEachTilePiece(const Tilemap& tilemap, const CellRect& area, const MaterialLibrary& materials,
                      FunctionRef<void(const TilePiece&)> visit);

/// The name of the material that a kind of cell is made of, which is never empty.
std::string materialOf(const Tilemap& tilemap, const CellKind& kind);

/// The case that the cell is in, whether or not its material has a tile for it, or it has a `tile` of its own. None for
/// an empty cell, one that is only a `tile`, and an outline that no case describes.
std::optional<TileCase> tileCaseAt(const Tilemap& tilemap, CellPlace place, const MaterialLibrary& materials);

}  // namespace ledge
