#pragma once

#include <QImage>
#include <set>

#include "editor/painting/paint_state.h"
#include "editor/pictures/sheet_grid.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// A picture from which tiles are chosen.
struct TileSheet {
    std::string image;  // relative to the level
    SheetGrid grid;
    std::string transparentColor = {};

    friend bool operator==(const TileSheet&, const TileSheet&) = default;
};

/// The materials that the terrains or the brush use.
std::set<std::string> materialsInUse(const PaintState& state);

/// Those that the terrains have tiles from, and then those of the materials in use. No image is listed twice.
std::vector<TileSheet> sheetsInUse(const PaintState& state, ImageCache& images);

/// The grid with the least spacing on which all the crops lie. They are as large as the first.
SheetGrid gridThrough(const std::vector<QRect>& crops);

/// The one of them that has the tile, or else a new one cut to fit it.
TileSheet sheetOf(const CellTile& tile, const std::vector<TileSheet>& sheets);

QImage imageOf(const TileSheet& sheet, ImageCache& images);

struct SheetStamp {
    Tilemap cells;
    bool hasShapes = false;  // the level's ground has each of its tiles, so they play as they do there
};

/// Of the tiles in that box of the sheet, but for those that are wholly clear. None if all are.
std::optional<SheetStamp> stampFrom(const TileSheet& sheet, const QRect& box, const PaintState& state,
                                    ImageCache& images);

/// Null unless the brush is a stamp of one tile.
const CellTile* singleTileOf(const Brush& brush);

}  // namespace ledge
