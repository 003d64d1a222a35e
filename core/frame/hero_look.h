#pragma once

#include "frame/frame.h"

namespace ledge {

/// Where the feet are drawn at `scale` device px for each level px: on whole pixels, and for a rider a fixed number
/// of them from its platform, so that the two never shimmer against each other.
Vec2 drawnFeet(const Frame& frame, double scale);

}  // namespace ledge
