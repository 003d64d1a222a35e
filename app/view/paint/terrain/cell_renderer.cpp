#include "view/paint/terrain/cell_renderer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "frame/art_changes.h"
#include "view/paint/pixel_grid.h"
#include "view/paint/terrain/cell_pictures.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double smallestDrawnCell = 4;  // device px; a cell that is shrunk to less is only a colour

/// Visits the pieces of each cell together.
void forEachDrawnCell(const Tilemap& tilemap, const CellRect& cells, const MaterialLibrary& materials,
                      FunctionRef<void(std::span<const TilePiece>)> visit) {
    std::vector<TilePiece> pieces;
    forEachTilePiece(tilemap, cells, materials, [&](const TilePiece& piece) {
        if (!pieces.empty() && pieces.front().cell != piece.cell) {
            visit(pieces);
            pieces.clear();
        }
        pieces.push_back(piece);
    });
    if (!pieces.empty()) visit(pieces);
}

}  // namespace

CellLattice::CellLattice(const Tilemap& tilemap, double pixelsPerPx) : scale(pixelsPerPx) {
    const Vec2 corner = tilemap.cornerOf({0, 0}) * scale;
    origin = snapped(corner, 1);
    phase = corner - origin;
}

Rect CellLattice::pixelsOf(const Rect& area) const {
    const Vec2 corner = area.topLeft() * scale - origin;
    return rectBetween(snapped(corner, 1), snapped(corner + area.size() * scale, 1));
}

Rect CellLattice::areaOf(const Rect& pixels) const {
    const Vec2 corner = (pixels.topLeft() + origin) / scale;
    return rectBetween(corner, corner + pixels.size() / scale);
}

bool CellLattice::matches(const CellLattice& other) const {
    return qFuzzyCompare(scale, other.scale) && distance(phase, other.phase) < 1e-6;
}

CellRenderer::CellRenderer(Tilemap tilemap, ImageCache& images, double scale, std::string tint)
    : tilemap_(std::move(tilemap)),
      images_(images),
      lattice_(tilemap_, scale),
      tint_(std::move(tint)),
      reach_(artReachOf(tilemap_)) {}

void CellRenderer::setTilemap(Tilemap tilemap) {
    if (tilemap.legend != tilemap_.legend) {
        reach_ = united(reach_, artReachOf(tilemap));  // what an undo takes away has still to be wiped
        swatches_.resize(std::min(swatches_.size(), tilemap.legend.size()));
    }
    tilemap_ = std::move(tilemap);
    lattice_.origin = CellLattice(tilemap_, lattice_.scale).origin;
}

Rect CellRenderer::pixelsOf(const CellRect& cells) const {
    const CellPlace last{cells.endColumn() - 1, cells.endRow() - 1};
    return grown(united(placeOf(cells.first(), reach_), placeOf(last, reach_)), 1);
}

Rect CellRenderer::extent() const { return pixelsOf(cellsAffectedBy(tilemap_.cells.extent())); }

CellRect CellRenderer::cellsReaching(const Rect& pixels) const {
    const CellRect all = cellsAffectedBy(tilemap_.cells.extent());
    const Vec2 from = (pixels.topLeft() - Vec2{2, 2}) / lattice_.scale - reach_.topLeft() - reach_.size();
    const Vec2 to = (pixels.topLeft() + pixels.size() + Vec2{2, 2}) / lattice_.scale - reach_.topLeft();
    const auto cellAt = [&](Vec2 point) {
        const auto within = [](double at, int low, int high) {
            return static_cast<int>(std::clamp<double>(std::ceil(at), low, high));
        };
        return CellPlace{within(point.x / tilemap_.cell.x, all.column, all.endColumn()),
                         within(point.y / tilemap_.cell.y, all.row, all.endRow())};
    };
    const CellPlace first = cellAt(from);
    const CellPlace size = cellAt(to) - first;
    return {first.column, first.row, size.column, size.row};
}

bool CellRenderer::draw(const Target& target, const CellRect& cells, double seconds) {
    QPainter painter(&target.image);
    painter.setClipRect(target.part);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(target.part, Qt::transparent);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);

    const CellRect near = intersection(cells, cellsReaching(translated(toRect(target.part), target.corner)));
    if (near.isEmpty()) return false;
    const double side = std::max(tilemap_.cell.x, tilemap_.cell.y) * lattice_.scale;
    bool drew = false;
    if (side <= 1 || (side < smallestDrawnCell && lattice_.scale < 1)) {
        std::vector<CellPlace> overhanging;
        drew = drawSwatches(target, near, overhanging);
        std::sort(overhanging.begin(), overhanging.end());
        for (const CellPlace cell : overhanging) drew |= drawTiles(painter, target, cellsBetween(cell, cell), seconds);
    } else {
        drew = drawTiles(painter, target, near, seconds);
    }
    images_.watchMaterials();
    return drew;
}

bool CellRenderer::drawTiles(QPainter& painter, const Target& target, const CellRect& cells, double seconds) {
    bool drew = false;
    forEachDrawnCell(tilemap_, cells, images_.materials(),
                     [&](std::span<const TilePiece> pieces) { drew |= drawCell(painter, target, pieces, seconds); });
    return drew;
}

bool CellRenderer::drawCell(QPainter& painter, const Target& target, std::span<const TilePiece> pieces,
                            double seconds) {
    const CellPlace cell = pieces.front().cell;
    const Rect wholeCell = translated(placeOf(cell, rectBetween({}, tilemap_.cell)), -target.corner);
    Rect place = translated(placeOf(cell, boundsOf(pieces)), -target.corner);
    const Rect reached = united(place, wholeCell);
    if (place.width <= 0 || place.height <= 0 || !overlaps(reached, toRect(target.part))) return false;

    QImage picture = images_.cellPictures().of(pieces, wholeSize(place.size()), seconds, tint_);
    if (picture.isNull()) {
        if (tilemap_.cells.at(cell) == emptyCell) return false;
        place = wholeCell;
        picture = images_.cellPictures().placeholder(tilemap_.kindAt(cell), wholeSize(place.size()));
    }
    painter.drawImage(toQt(place), picture);
    for (const TilePiece& piece : pieces)
        if (target.animations && piece.frames.size() > 1) target.animations->add(piece.frames, seconds, reached);
    return true;
}

/// Each cell gets at least one pixel, so that a thin floor does not vanish. The highest of those that share one shows.
bool CellRenderer::drawSwatches(const Target& target, const CellRect& cells, std::vector<CellPlace>& overhanging) {
    const auto pixelsOfCell = [&](CellPlace cell) {
        const Rect place = translated(placeOf(cell, rectBetween({}, tilemap_.cell)), -target.corner);
        return QRect(toQt(place.topLeft()).toPoint(), wholeSize(place.size()));
    };
    std::vector<std::pair<int, int>> spans;  // of each column: its first pixel, and one past its last
    for (int column = cells.column; column < cells.endColumn(); ++column) {
        const QRect pixels = pixelsOfCell({column, 0});
        spans.emplace_back(std::max(pixels.left(), target.part.left()),
                           std::min(pixels.right(), target.part.right()) + 1);
    }
    swatches_.resize(tilemap_.legend.size());

    bool drew = false;
    std::vector<CellValue> values;
    std::vector<CellValue> above;
    tilemap_.cells.read({cells.column, cells.endRow() - 1, cells.columns, 1}, above);
    for (int row = cells.endRow() - 1; row >= cells.row; --row) {
        values.swap(above);
        tilemap_.cells.read({cells.column, row - 1, cells.columns, 1}, above);
        const QRect band = pixelsOfCell({0, row});
        std::vector<QRgb*> lines;
        for (int y = std::max(band.top(), target.part.top()); y <= std::min(band.bottom(), target.part.bottom()); ++y)
            lines.push_back(reinterpret_cast<QRgb*>(target.image.scanLine(y)));

        for (std::size_t i = 0; i < values.size(); ++i) {
            if (values[i] == emptyCell) continue;
            std::optional<Swatch>& swatch = swatches_[values[i]];
            if (!swatch) swatch = swatchOf(values[i]);
            if (swatch->overhangs) overhanging.push_back({cells.column + static_cast<int>(i), row});
            const QRgb color = above[i] == emptyCell ? swatch->top : swatch->inside;
            if (color == 0) continue;
            for (QRgb* line : lines)
                for (int x = spans[i].first; x < spans[i].second; ++x) line[x] = color;
            drew = true;
        }
    }
    return drew;
}

CellRenderer::Swatch CellRenderer::swatchOf(CellValue value) const {
    Tilemap block = tilemap_;
    block.cells = CellGrid({0, 0}, 3, [value](int, std::vector<CellValue>& row) { row.assign(3, value); });
    Swatch swatch;
    forEachDrawnCell(block, {1, 0, 1, 2}, images_.materials(), [&](std::span<const TilePiece> pieces) {
        const Rect drawn = boundsOf(pieces);
        swatch.overhangs = std::max(drawn.width, drawn.height) * lattice_.scale >= smallestDrawnCell;
        if (swatch.overhangs) return;
        constexpr QSize sample{8, 8};
        QImage picture = images_.cellPictures().of(pieces, sample, 0, tint_);
        if (picture.isNull()) picture = images_.cellPictures().placeholder(block.legend.kindOf(value), sample);
        // The top of ground is a thin layer, such as grass, which would be lost in the average of the whole tile.
        const bool isTop = pieces.front().cell.row == 0;
        const CellKind& kind = block.legend.kindOf(value);
        if (isTop && !kind.tile && kind.shape == CellShape::full && kind.polygon.empty())
            picture = picture.copy(0, 0, sample.width(), sample.height() / 2);
        const QImage average = picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        (isTop ? swatch.top : swatch.inside) = qPremultiply(average.pixelColor(0, 0).rgba());
    });
    return swatch;
}

Rect CellRenderer::placeOf(CellPlace cell, const Rect& area) const {
    const Vec2 corner = Vec2{cell.column * tilemap_.cell.x, cell.row * tilemap_.cell.y} + area.topLeft();
    const auto pixelAt = [this](Vec2 point) { return snapped(lattice_.phase + point * lattice_.scale, 1); };
    return rectBetween(pixelAt(corner), pixelAt(corner + area.size()));
}

}  // namespace ledge
