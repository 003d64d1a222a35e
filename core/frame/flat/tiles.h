#pragma once

#include "frame/art_tiles.h"
#include "frame/flat/draw_list.h"
#include "frame/flat/game_art.h"

// Terrain and art layers, a picture for each tile or copy in view.
namespace ledge {

void addTerrain(DrawList& list, LevelArt& art, const sim::Body& terrain, double seconds);
void addTileLayer(DrawList& list, LevelArt& art, const ArtLayerItem& item, const ArtTiles& tiles);
void addBackdrop(DrawList& list, LevelArt& art, const ArtLayerItem& item);

}  // namespace ledge
