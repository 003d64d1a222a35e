#pragma once

#include <QPainter>

#include "frame/frame.h"
#include "view/paint/image_cache.h"

// Every painter here is in level coordinates, and is left as it was found.
namespace ledge {

/// Where the feet are drawn at `scale` device px for each level px: on whole pixels, and for a rider a fixed number
/// of them from its platform, so that the two never shimmer against each other.
Vec2 drawnFeet(const Frame& frame, double scale);

/// As its sprite, or as the built-in figure if it has none that can be read.
void paintHero(QPainter& painter, const Frame& frame, ImageCache& images);

/// A hero standing there, at the painter's opacity: the spawn, or a ghost.
void paintHero(QPainter& painter, const LevelSettings& settings, Vec2 feet, ImageCache& images);

}  // namespace ledge
