#pragma once

#include "formats/convert/conversion.h"

namespace ledge {

/// The map's tile and image layers.
Art artOf(const Conversion& conversion);

}  // namespace ledge
