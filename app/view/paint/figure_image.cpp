#include <QPainterPath>
#include <algorithm>
#include <cmath>

#include "sim/sprite_cues.h"
#include "sprites/sprite_library.h"
#include "view/paint/figure.h"
#include "view/paint/pixel_grid.h"
#include "view/paint/sprite_painter.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

Rect imageFrameOf(const sim::Body& body, Vec2 naturalSize) {
    if (const auto& frame = body.details->look.imageFrame) return translated(*frame, body.box.topLeft());
    return body.box.size() == Vec2{} ? rectAround(body.box.centre(), naturalSize) : body.box;
}

/// The size of one copy of the image.
Vec2 copySizeOf(const sim::Body& body, const Rect& frame, Vec2 naturalSize) {
    if (body.details->look.imageFit == ImageFit::stretch) return frame.size();
    // An image runs along a platform, so one that is too tall is shrunk rather than cut.
    const bool shrinks = body.info().shapes == Shapes::topBox && naturalSize.y > frame.height;
    return shrinks ? naturalSize * (frame.height / naturalSize.y) : naturalSize;
}

QTransform turnAndFlip(const Look& look, Vec2 centre) {
    QTransform transform = QTransform::fromTranslate(centre.x, centre.y);
    transform.rotate(look.imageAngle).scale(look.imageFlipX ? -1 : 1, look.imageFlipY ? -1 : 1);
    return transform.translate(-centre.x, -centre.y);
}

/// Its origin is a copy near what is visible, because a brush loses precision far from there.
QBrush repeating(const QImage& image, const Rect& frame, Vec2 copySize, Vec2 near) {
    const auto copyAt = [](double start, double side, double at) {
        return start + std::floor((at - start) / side) * side;
    };
    QBrush brush(image);
    brush.setTransform({copySize.x / image.width(), 0, 0, copySize.y / image.height(),
                        copyAt(frame.left, copySize.x, near.x), copyAt(frame.top, copySize.y, near.y)});
    return brush;
}

void paintImage(QPainter& painter, const Figure& figure, ImageCache& images) {
    const sim::Body& body = figure.body;
    const Look& look = body.details->look;
    const Sprite sprite{look.image, look.imageCrop};
    const Vec2 naturalSize = images.sizeOf(sprite);
    const Rect frame = imageFrameOf(body, naturalSize);
    const Vec2 copySize = copySizeOf(body, frame, naturalSize);
    const QTransform placing = turnAndFlip(look, frame.centre());
    const QTransform back = placing.inverted();
    const QRectF visible = back.mapRect(toQt(figure.visible)) & toQt(frame);
    if (visible.isEmpty()) return;

    painter.save();
    painter.setTransform(placing, true);
    const Vec2 scale = deviceScale(painter);
    const QImage image = images.pixels(sprite, wholeSize({copySize.x * scale.x, copySize.y * scale.y}));
    const bool turned = painter.deviceTransform().isRotating();
    const bool followsPolygon = !body.polygon.empty() && !look.imageFrame;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, turned);
    painter.setRenderHint(QPainter::Antialiasing, turned || followsPolygon);
    if (copySize == frame.size() && !followsPolygon) {
        painter.drawImage(toQt(frame), image);
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(repeating(image, frame, copySize, toVec2(visible.topLeft())));
        painter.drawPolygon(followsPolygon ? back.map(toQt(body.polygon)) : QPolygonF(visible));
    }
    painter.restore();
}

/// Returns false if it has no sprite that can be read.
bool paintSpriteOf(QPainter& painter, const Figure& figure, ImageCache& images) {
    const sim::Body& body = figure.body;
    const Look& look = body.details->look;
    const std::shared_ptr<const LoadedSprite> sprite = look.sprite.empty() ? nullptr : images.spriteFile(look.sprite);
    if (!sprite || !sprite->animator) return false;
    const SpriteCue cue = figure.frame ? sim::cueOf(figure.frame->world, figure.frame->after, body)
                                       : SpriteCue{.animation = look.animation};
    const SpriteSheet& sheet = sprite->animator->sheet();
    painter.save();
    if (sheet.fit != SpriteFit::stand && !body.polygon.empty()) {
        QPainterPath outline;
        outline.addPolygon(toQt(body.polygon));
        painter.setClipPath(outline, Qt::IntersectClip);
    }
    paintSpriteFrame(painter, sheet, sprite->animator->place(cue, body.box, look.imageFlipX, look.imageFlipY), body.box,
                     images);
    painter.restore();
    return true;
}

}  // namespace

void paintLook(QPainter& painter, const Figure& figure, ImageCache& images) {
    if (paintSpriteOf(painter, figure, images)) return;
    figure.body.details->look.image.empty() ? paintSkin(painter, figure) : paintImage(painter, figure, images);
}

}  // namespace ledge
