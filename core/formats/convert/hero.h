#pragma once

#include "formats/convert/conversion.h"

namespace ledge {

/// Scales the hero and the camera to the map's tiles.
void scaleHero(Conversion& conversion);

/// Puts the spawn where the map marks it, freed from the ground, or else somewhere safe.
void placeSpawn(Conversion& conversion);

}  // namespace ledge
