#pragma once

#include <QPainter>

#include "sim/pose.h"
#include "tiles/tilemap.h"
#include "view/paint/image_cache.h"
#include "view/paint/pixel_grid.h"

// The painter's opacity counts, and it is left as it was found.
namespace ledge {

class TileAnimations;

/// Paints a tilemap that need not be in any level, such as a brush or a sample. The painter is in the tilemap's
/// coordinates, at any scale or angle. Only what falls on its device is drawn, and nothing is kept but single cells.
void paintTilemap(QPainter& painter, const Tilemap& tilemap, ImageCache& images, double seconds = 0);
/// The same for some of its cells, as they look among the others.
void paintCells(QPainter& painter, const Tilemap& tilemap, const CellRect& cells, ImageCache& images,
                double seconds = 0);

/// Paints a terrain of a level from what `images` keeps of it. `visible` is in the device px of the grid. `animations`
/// is told of the animated tiles that were drawn, where they lie with the terrain at home.
void paintTerrain(const PixelGrid& grid, const sim::Body& terrain, const sim::Pose& pose, const Rect& visible,
                  ImageCache& images, double seconds, TileAnimations* animations = nullptr);

}  // namespace ledge
