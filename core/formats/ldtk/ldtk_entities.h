#pragma once

#include "formats/ldtk/ldtk_tiles.h"

namespace ledge {

/// The custom fields of a level or an entity. A point becomes the centre of its cell, as [x, y] in px.
Members readLdtkFields(const MapNode& owner, double gridSize, Vec2 offset);

MapObject readLdtkEntity(const MapNode& entity, double gridSize, Vec2 offset, LdtkTiles& tiles);

}  // namespace ledge
