#include "view/paint/level_picture.h"

#include <algorithm>
#include <cmath>
#include <ledge/error.h>
#include <limits>
#include <new>

#include "fields/json.h"
#include "view/paint/scene_painter.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double longestPictureSide = 32767;  // px; the most that Qt's painter reaches
constexpr double mostPicturePixels = 16384.0 * 16384;

QImage blankPicture(const Rect& bounds) {
    const Vec2 size{std::ceil(bounds.width), std::ceil(bounds.height)};
    if (std::max(size.x, size.y) > longestPictureSide || size.x * size.y > mostPicturePixels)
        throw Error("bounds of " + toText(size.x) + " x " + toText(size.y) +
                    " px are too large to draw: the limits are " + toText(longestPictureSide) + " px a side and " +
                    toText(mostPicturePixels) + " px in all");
    QImage picture(toQtSize(size).toSize(), QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull()) throw std::bad_alloc();
    picture.fill(Qt::transparent);
    return picture;
}

}  // namespace

QImage pictureOf(const Frame& frame, ImageCache& images, PictureContent content) {
    const LevelSettings& settings = frame.world.settings();
    QImage picture = blankPicture(settings.bounds);
    const Rect all = translated(toRect(picture.rect()), settings.bounds.topLeft());
    QPainter painter(&picture);
    painter.translate(toQt(-all.topLeft()));
    if (content == PictureContent::everything) {
        ScenePainter(images).paint(painter, frame, all, {}, {.crowd = std::numeric_limits<std::ptrdiff_t>::max()});
    } else {
        ArtPainter art(images);
        art.paint(painter, settings.art, ArtDepth::behind, all, {});
        paintTerrains(painter, frame, images, all);
        art.paint(painter, settings.art, ArtDepth::inFront, all, {});
    }
    painter.end();
    return picture;
}

}  // namespace ledge
