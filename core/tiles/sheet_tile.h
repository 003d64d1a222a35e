#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/rect.h"

namespace ledge {

/// A rectangle of a picture, and where it goes in a `SheetTile`.
struct SheetTilePart {
    std::filesystem::path file;  // empty for a picture that is in `bytes`
    std::string_view bytes;
    Rect crop;                  // px within the picture
    Rect target;                // px from the tile's top left corner, after the flips
    bool flipDiagonal = false;  // done first
    bool flipX = false;
    bool flipY = false;
    std::string transparentColor = {};
    Vec2 imageSize = {};  // px; unless it is zero, a picture of another size counts as unreadable
};

/// A tile of a new sheet, for `Io::composeSheet`.
struct SheetTile {
    Rect place;                             // whole px within the sheet
    std::vector<SheetTilePart> parts = {};  // back to front
};

}  // namespace ledge
