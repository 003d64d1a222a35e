#include "editor/sprites/sprite_icon.h"

#include "editor/pictures/picture_list.h"
#include "editor/pictures/sheet_analysis.h"
#include "io/pixels.h"
#include "sprites/sprite_library.h"
#include "view/paint/pixel_grid.h"

namespace ledge {

QImage spriteThumbnail(ImageCache& images, const std::string& sprite, const std::string& animation, int side) {
    const std::shared_ptr<const LoadedSprite> loaded = sprite.empty() ? nullptr : images.spriteFile(sprite);
    if (!loaded || !loaded->animator) return {};
    const SpriteSheet& sheet = loaded->animator->sheet();
    const Rect crop = sheet.frame(loaded->animator->frameFor({.animation = animation})).crop;
    QImage figure = images.pixels({sheet.image, crop, sheet.transparentColor}, wholeSize(crop.size()));
    figure = figure.copy(opaqueBoundsIn(figure, figure.rect()));
    return onSquare(sharplyScaled(figure, thumbnailSize(figure.size(), side)), side);
}

}  // namespace ledge
