#pragma once

#include <span>

#include "tiles/layouts/block_layouts.h"
#include "tiles/layouts/tile_samples.h"

namespace ledge {

/// How well the sheet's pixels bear out that these tiles hold these cases: near 1 at best, 0 if they tell nothing, and
/// below 0 if they speak against it. Quarters that have the same job should look alike, those that will touch should
/// meet without a seam, and the inside of ground should be opaque.
double scoreOf(std::span<const PlacedCase> cases, TileSamples& samples);

}  // namespace ledge
