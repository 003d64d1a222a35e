#include "view/paint/sprite_painter.h"

#include <algorithm>

#include "view/paint/pixel_grid.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr int largestSpriteTile = 1024;  // device px a side; a larger one is enlarged as it is drawn

QSize pixelsCovered(const Rect& area, Vec2 scale) { return wholeSize({area.width * scale.x, area.height * scale.y}); }

/// The area, moved and resized onto whole pixels. It is measured from `fixed`, so it keeps its place against that.
QRectF onWholePixels(const QPainter& painter, const Rect& area, Vec2 fixed) {
    const QTransform& toDevice = painter.deviceTransform();
    if (toDevice.isRotating()) return toQt(area);
    const Vec2 scale = deviceScale(painter);
    const Vec2 away = area.topLeft() - fixed;
    const Vec2 corner =
        snapped(toVec2(toDevice.map(toQt(fixed))), 1) + snapped({away.x * scale.x, away.y * scale.y}, 1);
    return toDevice.inverted().mapRect(QRectF(toQt(corner), pixelsCovered(area, scale)));
}

void drawFlipped(QPainter& painter, const QRectF& target, const QImage& image, const PlacedFrame& frame) {
    painter.translate(target.center());
    painter.scale(frame.flipX ? -1 : 1, frame.flipY ? -1 : 1);
    painter.drawImage(target.translated(-target.center()), image);
}

/// Repeats the whole frame, clear edges and all.
QBrush brushOfFrame(const QPainter& painter, const Sprite& part, const PlacedFrame& frame, ImageCache& images) {
    const QSize size =
        pixelsCovered(frame.whole, deviceScale(painter)).boundedTo({largestSpriteTile, largestSpriteTile});
    const Vec2 scale{size.width() / frame.whole.width, size.height() / frame.whole.height};
    QImage tile = clearImage(size);
    QPainter onTile(&tile);
    onTile.scale(scale.x, scale.y);
    const QRectF target = onWholePixels(onTile, translated(frame.box, -frame.whole.topLeft()), {});
    drawFlipped(onTile, target, images.pixels(part, pixelsCovered(frame.box, scale)), frame);
    onTile.end();
    QBrush brush(tile);
    brush.setTransform({1 / scale.x, 0, 0, 1 / scale.y, frame.whole.left, frame.whole.top});
    return brush;
}

}  // namespace

void paintSpriteFrame(QPainter& painter, const SpriteSheet& sheet, const PlacedFrame& frame, const Rect& box,
                      ImageCache& images) {
    const Sprite part{sheet.image, frame.crop, sheet.transparentColor};
    const bool isTurned = painter.deviceTransform().isRotating();
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, isTurned);
    if (sheet.fit == SpriteFit::tile && box.width > 0 && box.height > 0) {
        painter.fillRect(toQt(box), brushOfFrame(painter, part, frame, images));
    } else {
        const QImage image = images.pixels(part, pixelsCovered(frame.box, deviceScale(painter)));
        const Vec2 fixed = sheet.fit == SpriteFit::stand ? Vec2{box.centre().x, box.bottom()} : box.topLeft();
        drawFlipped(painter, onWholePixels(painter, frame.box, fixed), image, frame);
    }
    painter.restore();
}

}  // namespace ledge
