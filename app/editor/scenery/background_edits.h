#pragma once

#include <functional>

#include "level/level.h"
#include "view/paint/image_cache.h"

// A background is a layer of the level's art that is one picture.
namespace ledge {

void changeArt(LevelSettings& settings, const std::function<void(Art&)>& change);

/// Null unless the layer at that position is a background.
const Backdrop* backdropAt(const LevelSettings& settings, int layer);

/// Where one copy of its picture lies on the canvas.
Rect boundsOfBackground(const ArtLayer& layer, ImageCache& images);

/// Adds one in front of the other backgrounds and behind the tiles, fitted to the camera. It repeats sideways, and
/// moves a little more than the one behind it. Returns its position.
int addBackground(LevelSettings& settings, const std::string& image, ImageCache& images);

/// Scales and places it to fill the camera wherever that goes: along an axis on which it does not repeat, it comes to
/// move with the camera. No other layer changes in play.
void fitBackground(LevelSettings& settings, int layer, ImageCache& images);

}  // namespace ledge
