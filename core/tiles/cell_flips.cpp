#include "tiles/cell_flips.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/elementary.h"

namespace ledge {
namespace {

/// Clockwise from its highest point, so that equal outlines are equal lists.
Polygon inStandardOrder(Polygon outline) {
    if (signedArea(outline) < 0) std::reverse(outline.begin(), outline.end());
    const auto isHigher = [](Vec2 a, Vec2 b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); };
    std::rotate(outline.begin(), std::min_element(outline.begin(), outline.end(), isHigher), outline.end());
    return outline;
}

/// Rounded, so that flipping twice gives 0.3 again and not 0.30000000000000004.
double fromOtherSide(double share) { return elementary::round((1 - share) * 1e9) / 1e9; }

void flipTile(CellTile& tile, CellFlip flip, Vec2 cell) {
    Vec2 size = tile.size.value_or(cell);
    if (tile.size && tile.flipDiagonal) size = {size.y, size.x};
    const Vec2 corner{tile.offset.x, cell.y + tile.offset.y - size.y};
    if (flip == CellFlip::x) {
        tile.flipX = !tile.flipX;
        tile.offset.x = cell.x - size.x - corner.x;
    } else if (flip == CellFlip::y) {
        tile.flipY = !tile.flipY;
        tile.offset.y = 0 - corner.y;
    } else {
        tile.flipDiagonal = !tile.flipDiagonal;
        std::swap(tile.flipX, tile.flipY);
        tile.offset = {corner.y, corner.x + size.x - (tile.size ? cell.y : cell.x)};
    }
}

}  // namespace

CellKind withOutline(CellKind kind, Polygon outline) {
    kind.polygon = inStandardOrder(std::move(outline));
    const bool isSlope = kind.shape == CellShape::up || kind.shape == CellShape::down;
    if (isSlope) kind.shape = CellShape::full;
    for (const CellShape shape : {kind.shape, CellShape::up, CellShape::down}) {
        const bool mayBe = shape == kind.shape || kind.shape == CellShape::full;
        if (!mayBe || kind.polygon != inStandardOrder(outlineOf(CellKind{.shape = shape}))) continue;
        kind.shape = shape;
        kind.polygon.clear();
        break;
    }
    return kind;
}

CellKind flipped(CellKind kind, CellFlip flip, Vec2 cell) {
    if (kind.tile) flipTile(*kind.tile, flip, cell);
    if (kind.shape == CellShape::none || (kind.shape == CellShape::oneWay && flip != CellFlip::x)) return kind;
    Polygon outline = outlineOf(kind);
    for (Vec2& point : outline) {
        if (flip == CellFlip::x) point.x = fromOtherSide(point.x);
        if (flip == CellFlip::y) point.y = fromOtherSide(point.y);
        if (flip == CellFlip::diagonal) std::swap(point.x, point.y);
    }
    return withOutline(std::move(kind), std::move(outline));
}

Tilemap flipped(const Tilemap& tilemap, CellFlip flip) {
    const CellRect extent = tilemap.cells.extent();
    std::vector<CellValue> before;
    tilemap.cells.read(extent, before);

    std::vector<CellKind> kinds;
    std::vector<std::size_t> numbers(tilemap.legend.size());  // one more than where each value's kind is in `kinds`
    for (const CellValue value : before) {
        if (value == emptyCell || numbers[value] != 0) continue;
        kinds.push_back(flipped(tilemap.legend.kindOf(value), flip, tilemap.cell));
        numbers[value] = kinds.size();
    }
    Tilemap result = tilemap;
    std::vector<CellValue> values = result.valuesFor(kinds);
    values.insert(values.begin(), emptyCell);

    const bool swaps = flip == CellFlip::diagonal;
    result.cells = CellGrid(extent.first(), swaps ? extent.columns : extent.rows, [&](int row, auto& cells) {
        for (int column = 0; column < (swaps ? extent.rows : extent.columns); ++column) {
            CellPlace from = swaps ? CellPlace{row, column} : CellPlace{column, row};
            if (flip == CellFlip::x) from.column = extent.columns - 1 - column;
            if (flip == CellFlip::y) from.row = extent.rows - 1 - row;
            const int slot = from.row * extent.columns + from.column;
            cells.push_back(values[numbers[before[static_cast<std::size_t>(slot)]]]);
        }
    });
    return result;
}

bool showsSamePicture(const CellTile& a, const CellTile& b) { return a.crop == b.crop && a.image == b.image; }

CellKind reflipped(CellKind kind, const CellTile& from, const CellTile& to, Vec2 cell) {
    const auto flipIf = [&](bool wanted, CellFlip flip) {
        if (wanted) kind = flipped(std::move(kind), flip, cell);
    };
    flipIf(from.flipY, CellFlip::y);
    flipIf(from.flipX, CellFlip::x);
    flipIf(from.flipDiagonal != to.flipDiagonal, CellFlip::diagonal);
    flipIf(to.flipX, CellFlip::x);
    flipIf(to.flipY, CellFlip::y);
    return kind;
}

}  // namespace ledge
