#pragma once

#include <QString>

#include "view/paint/pixel_grid.h"

namespace ledge {

/// Paints plain text on a dark plate, centred on a point of the level. `em` is the height of its letters and `width`
/// the length at which its lines wrap, in level px.
void paintCaption(const PixelGrid& grid, const QString& text, Vec2 centre, double em, double width);

}  // namespace ledge
