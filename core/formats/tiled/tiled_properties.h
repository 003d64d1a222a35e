#pragma once

#include "formats/map/map.h"
#include "formats/map/map_node.h"

namespace ledge {

/// Adds the custom properties of any part of a map, replacing those of the same name.
void addTiledProperties(const MapNode& owner, Members& properties);

/// Adds those of them that refer to objects, likewise.
void addTiledLinks(const MapNode& owner, std::vector<MapLink>& links);

/// Tiled 1.9 calls it `class`, and other versions `type`.
std::string tiledClassOf(const MapNode& owner);

}  // namespace ledge
