#pragma once

#include "frame/scene_item.h"
#include "view/paint/pixel_grid.h"

namespace ledge {

void paintCaption(const PixelGrid& grid, const TextItem& caption);

}  // namespace ledge
