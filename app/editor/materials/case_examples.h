#pragma once

#include <QString>
#include <vector>

#include "tiles/material.h"
#include "tiles/tilemap.h"

// Small terrains that show a material's cases, and what those are called.
namespace ledge {

/// A hill with a cave, a pillar and flying islands, with each slope, one-way tops, spikes and a ladder.
Tilemap testShape();

/// Three cells by three, whose middle one is in that case. A `corners` case lies at that cell's bottom right corner.
Tilemap exampleOf(TileCase tileCase);

/// The commonest first.
std::vector<TileCase> allTileCases(bool withCorners);

/// Such as "Top left corner".
QString titleOf(TileCase tileCase);

}  // namespace ledge
