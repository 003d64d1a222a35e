#pragma once

#include "formats/convert/conversion.h"

namespace ledge {

/// The map's tile and image layers.
Art artOf(const Draft& draft);

/// A finite map's own; for an infinite one, all that it holds.
Rect boundsOf(const Map& map);

}  // namespace ledge
