#pragma once

#include <string>

#include "level/level.h"
#include "support/maps.h"

namespace ledge::test {

/// Writes art/sheet.png, 4 x 4 tiles of 16 px of which no two pixels are alike, and two materials on it. That in
/// art/blocks.material.json has only 3 x 3 tiles, with an animated middle, and that in art/corners.material.json has
/// tiles for where four cells meet.
void writeTerrainArt(const MapFolder& folder);

/// A level of 320 x 192 px with those objects, given as JSON with ' for ".
Level levelWithTerrain(const std::string& objects);

/// A terrain with those further keys, whose rows have inner corners, a pillar, slopes and every other usual code.
std::string hillTerrain(const std::string& id, const std::string& keys);

/// A terrain of tiles from art/sheet.png: a slope with each flip, a tile that is both ground and art, a tall one, an
/// animated one and a bouncy one.
std::string stampedTerrain(const std::string& id, const std::string& keys);

}  // namespace ledge::test
