#pragma once

#include "formats/convert/art_layers.h"

namespace ledge {

/// Adds a terrain for each tile layer that moves with the level, and objects for the tiles that play as no cell can.
/// Returns those of the drawn layers that stay art. Throws an `InputError` with no file if there are too many objects.
std::vector<DrawnLayer> addTerrains(Conversion& conversion, const std::vector<DrawnLayer>& drawn);

}  // namespace ledge
