#include "frame/art_tiles.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace ledge {
namespace {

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

}  // namespace

ArtTiles::ArtTiles(const Art& art, const TileGrid& grid)
    : art_(art), grid_(grid), overhang_(rectBetween({}, grid.cellSize)) {
    for (const Tile& tile : art.tiles)
        for (const bool diagonal : {false, true})
            overhang_ = united(overhang_, rectInCell(tile, grid_.cellSize, diagonal));

    std::vector<Rect> areas(grid_.chunks.size());
    std::transform(grid_.chunks.begin(), grid_.chunks.end(), areas.begin(), cellsOf);
    chunks_ = RectIndex(areas);
    Rect all = areas.empty() ? Rect{} : areas.front();
    for (const Rect& area : areas) all = united(all, area);
    extent_ = swept(overhang_, scaledBy(all, grid_.cellSize));
}

void ArtTiles::forEachIn(const Rect& area, FunctionRef<void(Cell cell, const Rect& place)> visit) const {
    const Rect corners = swept(area, rectBetween(-overhang_.topLeft(), -overhang_.topLeft() - overhang_.size()));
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
                if (tile == 0 || tile > art_.tiles.size()) continue;
                const Vec2 corner{static_cast<double>(column) * grid_.cellSize.x,
                                  static_cast<double>(row) * grid_.cellSize.y};
                visit(cell,
                      translated(rectInCell(tileOf(cell), grid_.cellSize, (cell & cellFlipDiagonal) != 0), corner));
            }
        }
    }
}

}  // namespace ledge
