#include "view/paint/pixel_grid.h"

#include <algorithm>

namespace ledge {

PixelGrid::PixelGrid(QPainter& painter)
    : painter_(painter),
      scale_(painter.deviceTransform().m11()),
      origin_{painter.deviceTransform().dx(), painter.deviceTransform().dy()} {
    painter.save();
    painter.setWorldTransform({});
    fromDevice_ = painter.deviceTransform().inverted();
    use();
}

Rect PixelGrid::whole(const Rect& rect) const {
    const Vec2 from = whole(rect.topLeft());
    const Vec2 to = whole(rect.topLeft() + rect.size());
    return {from.x, from.y, std::max(1.0, to.x - from.x), std::max(1.0, to.y - from.y)};
}

}  // namespace ledge
