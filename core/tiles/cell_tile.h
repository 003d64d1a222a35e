#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fields/value.h"
#include "geometry/rect.h"

namespace ledge {

/// One picture of an animated tile. It is as large as the tile's crop.
struct TileFrame {
    Vec2 position;  // px, of its top left corner within the image
    double seconds = 0.1;
    Members unknown = {};

    friend bool operator==(const TileFrame&, const TileFrame&) = default;
};

/// A part of a picture, chosen for a cell. Its bottom left corner lies on that of the cell, moved by `offset`.
struct CellTile {
    std::string image;          // relative to the level
    Rect crop;                  // px within the image
    bool flipDiagonal = false;  // done first, as in Tiled
    bool flipX = false;
    bool flipY = false;
    Vec2 offset = {};                    // px
    std::optional<Vec2> size = {};       // px as drawn, before the diagonal flip; else it fills the cell
    std::string transparentColor = {};   // a colour of the image that is not drawn
    std::vector<TileFrame> frames = {};  // shown in turn from tick 0, in place of the crop's own position
    Members unknown = {};

    friend bool operator==(const CellTile&, const CellTile&) = default;
};

}  // namespace ledge
