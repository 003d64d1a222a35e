#include "view/paint/terrain/cell_pictures.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "analysis/problems/image_problems.h"
#include "frame/cell_outlines.h"
#include "frame/colors.h"
#include "geometry/hasher.h"
#include "io/pixels.h"
#include "view/paint/pixel_grid.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr qsizetype keptPictureBytes = qsizetype{96} << 20;
constexpr QSize largestPlaceholder{512, 512};
constexpr QSize largestComposedCell{1024, 1024};

std::size_t keyOf(std::span<const TilePiece> pieces, QSize size, double seconds, const std::string& tint) {
    Hasher hasher;
    hasher.add(size.width(), size.height(), std::string_view(tint));
    for (const TilePiece& piece : pieces)
        hasher.add(piece.target, piece.cropAt(seconds), piece.image, piece.transparentColor, piece.imageSize,
                   piece.flipDiagonal + 2 * piece.flipX + 4 * piece.flipY);
    return hasher.result();
}

QImage drawPlaceholder(const CellKind& kind, QSize size) {
    QImage squares(2, 2, QImage::Format_ARGB32_Premultiplied);
    const QColor color = palette::mixed(toQt(colors::placeholder), toQt(colorOfCollision(kind.shape)), 0.4);
    squares.fill(color.darker(220));
    for (const int i : {0, 1}) squares.setPixelColor(i, i, color);

    QImage picture = clearImage(size);
    QPainter painter(&picture);
    painter.setPen(Qt::NoPen);
    painter.setBrush(squares.scaled(size));
    // What does not block the hero is fainter, so that the ground can be told from it.
    if (kind.shape == CellShape::none) painter.setOpacity(colors::missingArtOpacity);
    if (kind.shape == CellShape::ladder) painter.setOpacity(0.5);
    const Polygon outline = kind.shape == CellShape::none ? cornersOf(Rect{0, 0, 1, 1}) : shownOutlineOf(kind);
    painter.drawPolygon(QTransform::fromScale(size.width(), size.height()).map(toQt(outline)));
    painter.end();
    return picture;
}

}  // namespace

Rect boundsOf(std::span<const TilePiece> pieces) {
    Rect all = pieces.front().target;
    for (const TilePiece& piece : pieces.subspan(1)) all = united(all, piece.target);
    return all;
}

CellPictures::CellPictures(ImageCache& images) : images_(images), kept_(keptPictureBytes) {}

QImage CellPictures::of(std::span<const TilePiece> pieces, QSize size, double seconds, const std::string& tint) {
    const std::size_t key = keyOf(pieces, size, seconds, tint);
    if (const QImage* kept = kept_.object(key)) return *kept;
    if (!std::ranges::all_of(pieces, [&](const TilePiece& piece) { return canDraw(piece, seconds); }))
        return keep(key, {});
    return keep(
        key, pieces.size() == 1 ? pixelsOf(pieces.front(), size, seconds, tint) : compose(pieces, size, seconds, tint));
}

QImage CellPictures::placeholder(const CellKind& kind, QSize size) {
    Hasher hasher;
    hasher.add(kind.shape, size.width(), size.height());
    for (const Vec2 point : kind.polygon) hasher.add(point);
    if (const QImage* kept = kept_.object(hasher.result())) return *kept;
    return keep(hasher.result(), drawPlaceholder(kind, size.boundedTo(largestPlaceholder)));
}

bool CellPictures::canDraw(const TilePiece& piece, double seconds) {
    const std::string image(piece.image);
    if (image.empty() || images_.isMissing(image)) return false;
    const Vec2 size = images_.sizeOf({image});
    return piece.imageSize == Vec2{} ? isWithinSheet(piece.cropAt(seconds), size) : piece.imageSize == size;
}

QImage CellPictures::pixelsOf(const TilePiece& piece, QSize size, double seconds, const std::string& tint) {
    const Sprite sprite{std::string(piece.image), piece.cropAt(seconds), std::string(piece.transparentColor), tint};
    QImage image = images_.pixels(sprite, piece.flipDiagonal ? size.transposed() : size);
    if (piece.flipDiagonal) image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    return std::move(image).mirrored(piece.flipX, piece.flipY);
}

QImage CellPictures::compose(std::span<const TilePiece> pieces, QSize size, double seconds, const std::string& tint) {
    const Rect all = boundsOf(pieces);
    Vec2 finest;  // px of a sheet for each px of the level
    for (const TilePiece& piece : pieces) {
        const Vec2 crop = piece.flipDiagonal ? Vec2{piece.crop.height, piece.crop.width} : piece.crop.size();
        finest = {std::max(finest.x, crop.x / piece.target.width), std::max(finest.y, crop.y / piece.target.height)};
    }
    QImage cell = clearImage(wholeSize({all.width * finest.x, all.height * finest.y}).boundedTo(largestComposedCell));
    const auto inCell = [&](Vec2 point) {
        return snapped(
            {(point.x - all.left) / all.width * cell.width(), (point.y - all.top) / all.height * cell.height()}, 1);
    };
    QPainter painter(&cell);
    for (const TilePiece& piece : pieces) {
        const Vec2 corner = piece.target.topLeft();
        const Rect place = rectBetween(inCell(corner), inCell(corner + piece.target.size()));
        if (place.width > 0 && place.height > 0)
            painter.drawImage(toQt(place), pixelsOf(piece, wholeSize(place.size()), seconds, tint));
    }
    painter.end();
    const bool isTooLarge = static_cast<double>(size.width()) * size.height() > ImageCache::mostKeptPixels;
    return isTooLarge ? cell : sharplyScaled(cell, size);
}

QImage CellPictures::keep(std::size_t key, const QImage& picture) {
    constexpr qsizetype bookkeepingBytes = 256;
    kept_.insert(key, new QImage(picture), picture.sizeInBytes() + bookkeepingBytes);
    return picture;
}

}  // namespace ledge
