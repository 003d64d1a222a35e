#include "view/paint/picture_painter.h"

#include <QPainterPath>
#include <cmath>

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

void drawFlipped(QPainter& painter, const QRectF& target, const QImage& image, const PictureItem& frame) {
    painter.translate(target.center());
    painter.scale(frame.flipX ? -1 : 1, frame.flipY ? -1 : 1);
    painter.drawImage(target.translated(-target.center()), image);
}

/// Repeats the whole frame, clear edges and all.
QBrush brushOfFrame(const QPainter& painter, const Sprite& part, const PictureItem& frame, ImageCache& images) {
    const Rect& whole = *frame.period;
    const QSize size = pixelsCovered(whole, deviceScale(painter)).boundedTo({largestSpriteTile, largestSpriteTile});
    const Vec2 scale{size.width() / whole.width, size.height() / whole.height};
    QImage tile = clearImage(size);
    QPainter onTile(&tile);
    onTile.scale(scale.x, scale.y);
    const QRectF target = onWholePixels(onTile, translated(frame.box, -whole.topLeft()), {});
    drawFlipped(onTile, target, images.pixels(part, pixelsCovered(frame.box, scale)), frame);
    onTile.end();
    QBrush brush(tile);
    brush.setTransform({1 / scale.x, 0, 0, 1 / scale.y, whole.left, whole.top});
    return brush;
}

/// Unless the painter is turned, it lies on whole pixels of the device.
void paintSpriteFrame(QPainter& painter, const PictureItem& frame, const Sprite& part, ImageCache& images) {
    if (!frame.outline.empty()) {
        QPainterPath outline;
        outline.addPolygon(toQt(frame.outline));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipPath(outline, Qt::IntersectClip);
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform,
                           painter.deviceTransform().isRotating());
    if (frame.period) return painter.fillRect(toQt(frame.area), brushOfFrame(painter, part, frame, images));
    const QImage image = images.pixels(part, pixelsCovered(frame.box, deviceScale(painter)));
    drawFlipped(painter, onWholePixels(painter, frame.box, *frame.anchor), image, frame);
}

QTransform about(Vec2 centre, const QTransform& transform) {
    return QTransform::fromTranslate(-centre.x, -centre.y) * transform * QTransform::fromTranslate(centre.x, centre.y);
}

/// Its origin is a copy near what is visible, because a brush loses precision far from there.
QBrush repeating(const QImage& image, const Rect& copy, Vec2 near) {
    const auto copyAt = [](double start, double side, double at) {
        return start + std::floor((at - start) / side) * side;
    };
    QBrush brush(image);
    brush.setTransform({copy.width / image.width(), 0, 0, copy.height / image.height(),
                        copyAt(copy.left, copy.width, near.x), copyAt(copy.top, copy.height, near.y)});
    return brush;
}

void paintImage(QPainter& painter, const PictureItem& picture, const Sprite& part, const Rect& visible,
                ImageCache& images) {
    const QTransform flip =
        about(picture.box.centre(), QTransform::fromScale(picture.flipX ? -1 : 1, picture.flipY ? -1 : 1));
    const QTransform placing = flip * about(picture.area.centre(), QTransform().rotate(picture.angle));
    const QTransform back = placing.inverted();
    const QRectF seen = back.mapRect(toQt(visible)) & flip.mapRect(toQt(picture.area));
    if (seen.isEmpty()) return;

    painter.setTransform(placing, true);
    const QImage image = images.pixels(part, pixelsCovered(picture.box, deviceScale(painter)));
    const bool turned = painter.deviceTransform().isRotating();
    const bool isCut = !picture.outline.empty();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, turned);
    painter.setRenderHint(QPainter::Antialiasing, turned || isCut);
    if (!picture.period && !isCut) return painter.drawImage(toQt(picture.box), image);
    painter.setPen(Qt::NoPen);
    painter.setBrush(repeating(image, picture.box, toVec2(seen.topLeft())));
    painter.drawPolygon(isCut ? back.map(toQt(picture.outline)) : QPolygonF(seen));
}

}  // namespace

void paintPicture(QPainter& painter, const PictureItem& picture, const Rect& visible, ImageCache& images) {
    const Sprite part{std::string(picture.image), picture.crop, std::string(picture.transparentColor)};
    painter.save();
    picture.anchor ? paintSpriteFrame(painter, picture, part, images)
                   : paintImage(painter, picture, part, visible, images);
    painter.restore();
}

}  // namespace ledge
