#pragma once

#include <QWidget>

#include "editor/painting/tile_sheets.h"

namespace ledge {

struct ChosenTiles {
    SheetGrid grid;
    QRect box;  // px of the sheet; empty if only the grid was set
};

// Each runs a dialog, and gives none if the user cancels.

/// Shows the sheet large, with the numbers of its grid. Dragging over tiles chooses them and closes it.
std::optional<ChosenTiles> chooseTiles(QWidget& parent, const TileSheet& sheet, ImageCache& images);

/// The user clicks the frames on the sheet, in turn. No frames leaves the tile still.
std::optional<std::vector<TileFrame>> chooseFrames(QWidget& parent, const CellTile& tile, const TileSheet& sheet,
                                                   ImageCache& images);

}  // namespace ledge
