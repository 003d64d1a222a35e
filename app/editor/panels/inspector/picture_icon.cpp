#include "editor/panels/inspector/picture_icon.h"

#include <algorithm>

#include "editor/pictures/picture_list.h"
#include "view/qt_conversions.h"

namespace ledge {

QIcon pictureIcon(const Sprite& picture, ImageCache& images) {
    constexpr int side = 80;  // px, twice that at which it is shown
    if (picture.image.empty()) return {};
    const QImage pixels = images.pixels(picture, thumbnailSize(toQtSize(images.sizeOf(picture)), side));
    if (std::ranges::count(images.missing(), picture.image) > 0) return {};
    return QPixmap::fromImage(onSquare(pixels, side));
}

}  // namespace ledge
