#include "view/paint/tile_painter.h"

#include <algorithm>
#include <cmath>

#include "view/paint/pixel_grid.h"
#include "view/palette.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double largestPlainTile = 3;  // device px; a tile this small is drawn as its average colour

/// Where a tile lies, from the top left of its cell.
Rect rectInCell(const Tile& tile, Vec2 cellSize, bool diagonal) {
    Vec2 size = tile.size.value_or(tile.crop.size());
    if (diagonal) std::swap(size.x, size.y);
    return {tile.offset.x, tile.offset.y + cellSize.y - size.y, size.x, size.y};
}

Rect cellsOf(const TileChunk& chunk) {
    const double columns = std::max(1, chunk.columns);
    return {static_cast<double>(chunk.column), static_cast<double>(chunk.row), columns,
            std::ceil(static_cast<double>(chunk.cells.size()) / columns)};
}

Rect scaledBy(const Rect& rect, Vec2 by) {
    return {rect.left * by.x, rect.top * by.y, rect.width * by.x, rect.height * by.y};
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
    : art_(art),
      layer_(layer),
      grid_(std::get<TileGrid>(layer.content)),
      images_(images),
      scale_(scale),
      overhang_(rectBetween({}, grid_.cellSize)),
      averages_(art.tiles.size()) {
    for (const Tile& tile : art.tiles)
        for (const bool diagonal : {false, true})
            overhang_ = united(overhang_, rectInCell(tile, grid_.cellSize, diagonal));

    std::vector<Rect> areas(grid_.chunks.size());
    std::transform(grid_.chunks.begin(), grid_.chunks.end(), areas.begin(), cellsOf);
    chunks_ = RectIndex(areas);
    Rect all = areas.empty() ? Rect{} : areas.front();
    for (const Rect& area : areas) all = united(all, area);
    extent_ = grown(scaledBy(swept(overhang_, scaledBy(all, grid_.cellSize)), {scale, scale}), 1);
}

QImage TilePainter::render(const Rect& area) {
    QImage image;
    QPainter painter;
    forEachCell(area, [&](Cell cell, std::int64_t column, std::int64_t row) {
        const Rect place = translated(placeOf(cell, column, row), -area.topLeft());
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

void TilePainter::forEachCell(const Rect& area, CellVisitor visit) const {
    const Rect inLevel = scaledBy(grown(area, 1), {1 / scale_, 1 / scale_});
    const Rect corners = swept(inLevel, rectBetween(-overhang_.topLeft(), -overhang_.topLeft() - overhang_.size()));
    const Rect cells = scaledBy(corners, {1 / grid_.cellSize.x, 1 / grid_.cellSize.y});

    std::vector<std::uint32_t> near;
    chunks_.query(cells, [&](std::uint32_t index) { near.push_back(index); });
    if (near.empty()) return;
    // Tiles that overhang their cells overlap in reading order, whichever chunks hold them.
    std::sort(near.begin(), near.end(), [this](std::uint32_t a, std::uint32_t b) {
        return std::pair(grid_.chunks[a].column, a) < std::pair(grid_.chunks[b].column, b);
    });
    Rect filled = cellsOf(grid_.chunks[near.front()]);
    for (const std::uint32_t index : near) filled = united(filled, cellsOf(grid_.chunks[index]));

    const auto firstOf = [](double a, double b) { return static_cast<std::int64_t>(std::ceil(std::max(a, b))); };
    const auto endOf = [](double a, double b) { return static_cast<std::int64_t>(std::ceil(std::min(a, b))); };
    for (auto row = firstOf(cells.top, filled.top); row < endOf(cells.bottom(), filled.bottom()); ++row) {
        for (const std::uint32_t index : near) {
            const TileChunk& chunk = grid_.chunks[index];
            if (row < chunk.row) continue;
            const std::int64_t rowStart = (row - chunk.row) * chunk.columns - chunk.column;
            const std::int64_t end = std::min(endOf(cells.right(), static_cast<double>(chunk.column) + chunk.columns),
                                              std::ssize(chunk.cells) - rowStart);
            for (auto column = firstOf(cells.left, chunk.column); column < end; ++column) {
                const Cell cell = chunk.cells[rowStart + column];
                const Cell tile = cell & cellTileMask;
                if (tile != 0 && tile <= art_.tiles.size()) visit(cell, column, row);
            }
        }
    }
}

Rect TilePainter::placeOf(Cell cell, std::int64_t column, std::int64_t row) const {
    const Rect inCell =
        rectInCell(art_.tiles[(cell & cellTileMask) - 1], grid_.cellSize, (cell & cellFlipDiagonal) != 0);
    const Vec2 corner =
        Vec2{static_cast<double>(column) * grid_.cellSize.x, static_cast<double>(row) * grid_.cellSize.y} +
        inCell.topLeft();
    return rectBetween(snapped(corner * scale_, 1), snapped((corner + inCell.size()) * scale_, 1));
}

const QImage& TilePainter::pixelsOf(Cell cell, QSize size) {
    // At one scale a tile's sides differ by a pixel at most, so their low bits tell its sizes apart.
    const std::uint64_t key = std::uint64_t{cell} << 32 | (size.width() & 0xffffU) << 16 | (size.height() & 0xffffU);
    QImage& image = pixels_[key];
    if (image.isNull()) {
        const Tile& tile = art_.tiles[(cell & cellTileMask) - 1];
        const Sprite sprite{tile.image, tile.crop, tile.transparentColor, layer_.tint};
        image = flipped(images_.pixels(sprite, cell & cellFlipDiagonal ? size.transposed() : size), cell);
        if (std::ranges::count(images_.missing(), tile.image) > 0) image = fainter(image, missingArtOpacity);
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
