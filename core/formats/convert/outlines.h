#pragma once

#include <vector>

#include "formats/map/map.h"
#include "level/object.h"

namespace ledge {

/// What an object covers, as simple polygons: none for a point, and a thin strip for each leg of an open line.
std::vector<Polygon> outlinesOfShape(const MapObject& object);

/// What collides of a tile, flipped as its cell says, in shares of the tile's size: `fromRule` if that is not empty,
/// or else the tile's own shapes, or else all of it.
std::vector<Polygon> outlinesOfTile(const MapTile& tile, Cell cell, const Polygon& fromRule);

/// An outline in shares of a box, laid on that box when it is turned about its centre.
Polygon laidOn(const Polygon& shares, const Rect& box, double degrees = 0);

/// A rectangle where the outline is an upright one.
Shape simplestShape(Polygon outline);

}  // namespace ledge
