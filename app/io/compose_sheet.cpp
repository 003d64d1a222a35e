#include "io/compose_sheet.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <map>
#include <new>

#include "fields/files.h"
#include "io/pixels.h"
#include "level/picture_file.h"

namespace ledge {
namespace {

QImage blankImage(QSize size) {
    QImage image(size, paintFormat);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(Qt::transparent);
    return image;
}

QImage missingPart(QSize size) {
    QImage squares(2, 2, paintFormat);
    squares.fill(QColor(0x30, 0x34, 0x40, 0xb0));
    for (const int i : {0, 1}) squares.setPixelColor(i, i, QColor(0xd0, 0x5a, 0xc8, 0xb0));
    return squares.scaled(size);
}

QImage decodedBitmap(std::string_view bytes) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    return reader.format().startsWith("svg") ? QImage() : reader.read().convertToFormat(paintFormat);
}

QRect inWholePixels(const Rect& rect, Vec2 scale) {
    const auto at = [](double px) { return static_cast<int>(std::floor(px + 0.5001)); };
    return {QPoint(at(rect.left * scale.x), at(rect.top * scale.y)),
            QPoint(at(rect.right() * scale.x) - 1, at(rect.bottom() * scale.y) - 1)};
}

class TileComposer {
public:
    /// The parts are put together at the resolution of their pictures and then scaled as one, which leaves no seams.
    QImage compose(const SheetTile& tile) {
        const Vec2 scale = tile.parts.size() == 1 ? Vec2{1, 1} : resolutionOf(tile);
        QImage whole = blankImage(inWholePixels(rectBetween({}, tile.place.size()), scale).size().expandedTo({1, 1}));
        QPainter painter(&whole);
        for (const SheetTilePart& part : tile.parts)
            if (const QRect target = inWholePixels(part.target, scale); !target.isEmpty())
                painter.drawImage(target.topLeft(), pixelsOf(part, target.size()));
        painter.end();
        return sharplyScaled(whole, inWholePixels(tile.place, {1, 1}).size());
    }

private:
    /// The px of its pictures for each px of the tile.
    Vec2 resolutionOf(const SheetTile& tile) {
        constexpr double longestSide = 4096;  // px
        Vec2 scale;
        for (const SheetTilePart& part : tile.parts) {
            if (!isReadable(part)) continue;
            const Vec2 size = part.flipDiagonal ? Vec2{part.crop.height, part.crop.width} : part.crop.size();
            scale = {std::max(scale.x, size.x / part.target.width), std::max(scale.y, size.y / part.target.height)};
        }
        if (scale == Vec2{}) return {1, 1};
        return {std::min(scale.x, longestSide / tile.place.width), std::min(scale.y, longestSide / tile.place.height)};
    }

    QImage pixelsOf(const SheetTilePart& part, QSize size) {
        if (!isReadable(part)) return missingPart(size);
        const Rect& crop = part.crop;
        QImage image = pictureOf(part).copy(QRectF(crop.left, crop.top, crop.width, crop.height).toAlignedRect());
        if (image.isNull()) return missingPart(size);
        if (!part.transparentColor.empty()) clearColor(image, QColor(QString::fromStdString(part.transparentColor)));
        image = sharplyScaled(image, part.flipDiagonal ? size.transposed() : size);
        if (part.flipDiagonal) image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
        return std::move(image).mirrored(part.flipX, part.flipY);
    }

    bool isReadable(const SheetTilePart& part) {
        const QImage& picture = pictureOf(part);
        const Vec2 size{static_cast<double>(picture.width()), static_cast<double>(picture.height())};
        return overlaps(part.crop, rectBetween({}, size)) && !picture.isNull() &&
               (part.imageSize == Vec2{} || part.imageSize == size);
    }

    const QImage& pictureOf(const SheetTilePart& part) {
        const auto [entry, isNew] = pictures_.try_emplace({part.file, part.bytes.data()});
        if (isNew && !part.bytes.empty()) entry->second = decodedBitmap(part.bytes);
        if (isNew && part.bytes.empty() && isPictureFile(part.file)) entry->second = decodedBitmap(readFile(part.file));
        return entry->second;
    }

    std::map<std::pair<std::filesystem::path, const void*>, QImage> pictures_;
};

}  // namespace

std::string composeSheet(Vec2 size, std::span<const SheetTile> tiles) {
    QImage sheet = blankImage(inWholePixels(rectBetween({}, size), {1, 1}).size());
    QPainter painter(&sheet);
    TileComposer composer;
    for (const SheetTile& tile : tiles)
        painter.drawImage(inWholePixels(tile.place, {1, 1}).topLeft(), composer.compose(tile));
    painter.end();
    QBuffer file;
    if (!sheet.save(&file, "PNG")) throw std::bad_alloc();
    return file.data().toStdString();
}

}  // namespace ledge
