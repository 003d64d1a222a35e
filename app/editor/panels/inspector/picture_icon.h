#pragma once

#include <QIcon>

#include "view/paint/image_cache.h"

namespace ledge {

/// A thumbnail of a picture of the level. Null if it cannot be read.
QIcon pictureIcon(const Sprite& picture, ImageCache& images);

}  // namespace ledge
