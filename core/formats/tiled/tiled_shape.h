#pragma once

#include "formats/map/map.h"
#include "formats/map/map_node.h"

namespace ledge {

/// The name, class, properties and shape of an object that shows no tile, moved by `offset`.
MapObject readTiledShape(const MapNode& node, Vec2 offset);

/// Gives the object a box that is turned about `origin`, where Tiled turns it, rather than about its centre.
void turnAbout(MapObject& object, const Rect& box, Vec2 origin, double degrees);

}  // namespace ledge
