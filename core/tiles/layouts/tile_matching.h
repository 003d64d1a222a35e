#pragma once

#include <span>

#include "tiles/layouts/block_layouts.h"
#include "tiles/layouts/tile_samples.h"

// Finds more cases on a sheet by comparing its tiles with those of a block whose cases are `known`. Pixels often
// mislead, so each of these gives nothing unless what it finds makes up a whole set.
namespace ledge {

/// The tiles of `area` as a blob in an order of its own. Nearly each must turn out to be a different case.
std::vector<PlacedCase> matchBlob(std::span<const PlacedCase> known, const CellRect& area, TileSamples& samples);

/// All four inner corners, if `known` has none.
std::vector<PlacedCase> matchInnerCorners(std::span<const PlacedCase> known, TileSamples& samples);

/// Tiles that have the outline of a slope and the colours of the ground's top, with those below them.
std::vector<PlacedCase> matchSlopes(std::span<const PlacedCase> known, TileSamples& samples);

}  // namespace ledge
