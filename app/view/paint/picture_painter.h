#pragma once

#include <QPainter>

#include "frame/scene_item.h"
#include "view/paint/image_cache.h"

namespace ledge {

/// The painter is in the picture's coordinates, as is `visible`, and is left as it was found.
void paintPicture(QPainter& painter, const PictureItem& picture, const Rect& visible, ImageCache& images);

}  // namespace ledge
