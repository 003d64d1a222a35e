#pragma once

#include <QImage>
#include <optional>

#include "editor/pictures/sheet_grid.h"

// What the pixels of a sprite sheet tell of its frames. The images are in `paintFormat`.
namespace ledge {

/// The colour behind the figures of a sheet that has no clear pixel, if most of its border is of one.
std::optional<QColor> guessBackdrop(const QImage& sheet);

/// The finest grid whose lines pass between the figures. A picture with no such lines is a strip of squares if it has
/// that shape, and otherwise one frame.
SheetGrid guessFrameGrid(const QImage& sheet);

}  // namespace ledge
