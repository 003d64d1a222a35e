#pragma once

#include <QPainter>

#include "sprites/animator.h"
#include "view/paint/image_cache.h"

// The painter is in the coordinates of the box, and is left as it was found.
namespace ledge {

/// Draws a frame that was placed on that box. Unless the painter is turned, it lies on whole pixels of the device.
void paintSpriteFrame(QPainter& painter, const SpriteSheet& sheet, const PlacedFrame& frame, const Rect& box,
                      ImageCache& images);

}  // namespace ledge
