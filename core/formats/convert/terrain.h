#pragma once

#include "formats/convert/conversion.h"

namespace ledge {

/// Adds what the tile layers stand for, merged into few shapes. The id of each says where it lies, so that it keeps
/// that id for as long as the map keeps that shape. Throws an `InputError` with no file if there are too many.
void addTerrain(Conversion& conversion);

}  // namespace ledge
