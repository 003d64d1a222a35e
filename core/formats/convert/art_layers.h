#pragma once

#include <vector>

#include "formats/convert/conversion.h"

namespace ledge {

/// A tile or image layer that has something to draw.
struct DrawnLayer {
    const MapLayer* layer = nullptr;
    bool inFront = false;  // of the objects and the hero
};

/// Back to front.
std::vector<DrawnLayer> drawnLayersOf(const Conversion& conversion);

/// Whether the cell's tile has a picture, and no rule leaves it out. `classified` may be null.
bool isDrawn(const Map& map, const ClassifiedTiles* classified, Cell cell);

/// Those layers as a level's art.
Art artOf(const Conversion& conversion, const std::vector<DrawnLayer>& layers);

}  // namespace ledge
