#pragma once

#include <QImage>
#include <string>

#include "view/paint/image_cache.h"

namespace ledge {

/// The first frame of that animation, or else of the sprite at rest, in the middle of a clear square. Null if the
/// sprite cannot be read.
QImage spriteThumbnail(ImageCache& images, const std::string& sprite, const std::string& animation, int side);

}  // namespace ledge
