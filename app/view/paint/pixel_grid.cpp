#include "view/paint/pixel_grid.h"

#include <algorithm>

#include "view/qt_conversions.h"

namespace ledge {

Rect visibleAreaOf(const QPainter& painter) {
    // An image gives its size in device px and a widget does not, so for a dense image this is more than enough.
    const QPaintDevice& device = *painter.device();
    const QRectF whole(QPointF(), QSizeF(device.width(), device.height()) * device.devicePixelRatioF());
    const QRectF area = painter.combinedTransform().inverted().mapRect(whole);
    return toRect(painter.hasClipping() ? area & painter.clipBoundingRect() : area);
}

QImage clearImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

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
