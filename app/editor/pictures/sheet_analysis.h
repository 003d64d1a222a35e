#pragma once

#include <QImage>
#include <optional>

#include "editor/pictures/sheet_grid.h"

// What a sheet's pixels tell of its parts.
namespace ledge {

/// The likeliest grid of tiles. Empty if the colours change little more along its lines than elsewhere, as in a single
/// picture.
std::optional<SheetGrid> guessGrid(const QImage& sheet);

/// The bounds of the pixels in the box that are not clear. Empty if all are.
QRect opaqueBoundsIn(const QImage& sheet, const QRect& box);

/// The bounds of the pixels that are joined to this one and not clear. Empty if it is clear.
QRect spriteAt(const QImage& sheet, QPoint pixel);

}  // namespace ledge
