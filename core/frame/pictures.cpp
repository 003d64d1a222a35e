#include "frame/pictures.h"

#include "sim/sprite_cues.h"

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

PictureItem imagePicture(const sim::Body& body, SceneFiles& files) {
    const Look& look = body.details->look;
    const Vec2 fileSize = files.imageSize(look.image);
    const Vec2 naturalSize = look.imageCrop ? look.imageCrop->size() : fileSize;
    const Rect frame = imageFrameOf(body, naturalSize);
    const Vec2 copySize = copySizeOf(body, frame, naturalSize);
    // A flip mirrors all the copies, so they start from the other side.
    const Rect copy{frame.left + (look.imageFlipX ? frame.width - copySize.x : 0),
                    frame.top + (look.imageFlipY ? frame.height - copySize.y : 0), copySize.x, copySize.y};
    return {.image = look.image,
            .crop = look.imageCrop,
            .box = copy,
            .flipX = look.imageFlipX,
            .flipY = look.imageFlipY,
            .period = copySize == frame.size() ? std::nullopt : std::optional(copy),
            .area = frame,
            .angle = look.imageAngle,
            .outline = look.imageFrame ? std::span<const Vec2>() : body.polygon};
}

/// Returns false if it has no sprite that can be read.
bool listSprite(const ShownBody& shown, SceneFiles& files) {
    const sim::Body& body = shown.body;
    const Look& look = body.details->look;
    const std::shared_ptr<const LoadedSprite> sprite = look.sprite.empty() ? nullptr : files.spriteFile(look.sprite);
    if (!sprite || !sprite->animator) return false;
    const SpriteCue cue =
        shown.frame ? sim::cueOf(shown.frame->world, shown.frame->after, body) : SpriteCue{.animation = look.animation};
    PictureItem picture = spritePicture(*sprite->animator, cue, body.box, look.imageFlipX, look.imageFlipY);
    if (sprite->animator->sheet().fit != SpriteFit::stand) picture.outline = body.polygon;
    shown.add(picture);
    return true;
}

}  // namespace

PictureItem spritePicture(const Animator& animator, const SpriteCue& cue, const Rect& box, bool flipX, bool flipY) {
    const SpriteSheet& sheet = animator.sheet();
    const PlacedFrame frame = animator.place(cue, box, flipX, flipY);
    const bool repeats = sheet.fit == SpriteFit::tile && box.width > 0 && box.height > 0;
    return {.image = sheet.image,
            .transparentColor = sheet.transparentColor,
            .crop = frame.crop,
            .box = frame.box,
            .flipX = frame.flipX,
            .flipY = frame.flipY,
            .period = repeats ? std::optional(frame.whole) : std::nullopt,
            .area = repeats ? box : frame.box,
            .anchor = sheet.fit == SpriteFit::stand ? Vec2{box.centre().x, box.bottom()} : box.topLeft()};
}

bool listPicture(const ShownBody& shown, SceneFiles& files) {
    if (listSprite(shown, files)) return true;
    if (shown.body.details->look.image.empty()) return false;
    shown.add(imagePicture(shown.body, files));
    return true;
}

}  // namespace ledge
