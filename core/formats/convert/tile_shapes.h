#pragma once

#include <unordered_set>

#include "formats/convert/conversion.h"

namespace ledge {

/// Adds what a layer's tiles stand for, merged into few shapes, except for the cells that play as part of a terrain.
/// The id of each shape says where it lies, so that it keeps that id for as long as the map keeps that shape. Throws an
/// `InputError` with no file if there are too many.
void addTileShapes(Conversion& conversion, const ClassifiedTiles& classified,
                   const std::unordered_set<Cell>& inTerrain);

}  // namespace ledge
