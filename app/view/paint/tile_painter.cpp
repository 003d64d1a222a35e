#include "view/paint/tile_painter.h"

#include <algorithm>
#include <cmath>

#include "frame/colors.h"
#include "view/paint/pixel_grid.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double largestPlainTile = 3;  // device px; a tile this small is drawn as its average colour

Rect timesScale(const Rect& rect, double scale) {
    return {rect.left * scale, rect.top * scale, rect.width * scale, rect.height * scale};
}

QImage flipped(QImage image, Cell cell) {
    if (cell & cellFlipDiagonal) image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    return std::move(image).mirrored((cell & cellFlipX) != 0, (cell & cellFlipY) != 0);
}

QImage fainter(QImage image, double opacity) {
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.fillRect(image.rect(), palette::faded(Qt::black, opacity));
    painter.end();
    return image;
}

/// Both are premultiplied.
QRgb blendedOver(QRgb top, QRgb below) {
    const QRgb clear = 256 - qAlpha(top) - (qAlpha(top) >> 7);
    const QRgb redAndBlue = ((below & 0x00ff00ff) * clear >> 8) & 0x00ff00ff;
    const QRgb alphaAndGreen = ((below >> 8 & 0x00ff00ff) * clear) & 0xff00ff00;
    return top + (redAndBlue | alphaAndGreen);
}

}  // namespace

TilePainter::TilePainter(const Art& art, const ArtLayer& layer, ImageCache& images, double scale)
    : tiles_(art, std::get<TileGrid>(layer.content)),
      layer_(layer),
      images_(images),
      scale_(scale),
      extent_(grown(timesScale(tiles_.extent(), scale), 1)),
      averages_(art.tiles.size()) {}

QImage TilePainter::render(const Rect& area) {
    QImage image;
    QPainter painter;
    tiles_.forEachIn(timesScale(grown(area, 1), 1 / scale_), [&](Cell cell, const Rect& inLevel) {
        const Vec2 corner = inLevel.topLeft();
        const Rect place = translated(
            rectBetween(snapped(corner * scale_, 1), snapped((corner + inLevel.size()) * scale_, 1)), -area.topLeft());
        if (place.width <= 0 || place.height <= 0 || !overlaps(place, rectBetween({}, area.size()))) return;
        if (image.isNull()) {
            image = QImage(wholeSize(area.size()), QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            painter.begin(&image);
            painter.setOpacity(layer_.opacity);
        }
        if (place.width <= largestPlainTile && place.height <= largestPlainTile)
            drawAsOneColor(image, place, cell);
        else
            painter.drawImage(toQt(place), pixelsOf(cell, wholeSize(place.size())));
    });
    if (painter.isActive()) painter.end();
    return image;
}

const QImage& TilePainter::pixelsOf(Cell cell, QSize size) {
    // At one scale a tile's sides differ by a pixel at most, so their low bits tell its sizes apart.
    const std::uint64_t key = std::uint64_t{cell} << 32 | (size.width() & 0xffffU) << 16 | (size.height() & 0xffffU);
    QImage& image = pixels_[key];
    if (image.isNull()) {
        const Tile& tile = tiles_.tileOf(cell);
        const Sprite sprite{tile.image, tile.crop, tile.transparentColor, layer_.tint};
        image = flipped(images_.pixels(sprite, cell & cellFlipDiagonal ? size.transposed() : size), cell);
        if (std::ranges::count(images_.missing(), tile.image) > 0) image = fainter(image, colors::missingArtOpacity);
    }
    return image;
}

void TilePainter::drawAsOneColor(QImage& image, const Rect& place, Cell cell) {
    std::optional<QRgb>& average = averages_[(cell & cellTileMask) - 1];
    if (!average) {
        const QColor color = pixelsOf(cell & cellTileMask, {1, 1}).pixelColor(0, 0);
        average = qPremultiply(palette::faded(color, layer_.opacity).rgba());
    }
    const int right = std::min(static_cast<int>(place.right()), image.width());
    const int bottom = std::min(static_cast<int>(place.bottom()), image.height());
    for (int y = std::max(static_cast<int>(place.top), 0); y < bottom; ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = std::max(static_cast<int>(place.left), 0); x < right; ++x)
            line[x] = blendedOver(*average, line[x]);
    }
}

}  // namespace ledge
