#pragma once

#include <span>
#include <string>

#include "tiles/sheet_tile.h"

namespace ledge {

/// See `Io::composeSheet`. It reads only bitmaps, since a drawing needs a `QGuiApplication`.
std::string composeSheet(Vec2 size, std::span<const SheetTile> tiles);

}  // namespace ledge
