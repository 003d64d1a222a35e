#include "frame/art_changes.h"

#include <algorithm>
#include <utility>

namespace ledge {

Rect artReachOf(const Tilemap& tilemap) {
    Rect reach = rectBetween({}, tilemap.cell);
    for (const LegendEntry& entry : tilemap.legend.own()) {
        if (!entry.kind.tile) continue;
        const CellTile& tile = *entry.kind.tile;
        Vec2 size = tile.size.value_or(tilemap.cell);
        if (tile.size && tile.flipDiagonal) std::swap(size.x, size.y);
        reach = united(reach, {tile.offset.x, tile.offset.y + tilemap.cell.y - size.y, size.x, size.y});
    }
    return reach;
}

Rect artBoundsOf(const Tilemap& tilemap) { return artBoundsOf(tilemap, cellsAffectedBy(tilemap.cells.extent())); }

Rect artBoundsOf(const Tilemap& tilemap, const CellRect& cells) {
    const Vec2 last = tilemap.cornerOf({cells.endColumn() - 1, cells.endRow() - 1});
    return swept(artReachOf(tilemap), rectBetween(tilemap.cornerOf(cells.first()), last));
}

bool drawsCellsAlike(const Tilemap& a, const Tilemap& b) {
    if (a.cell != b.cell || a.material != b.material || a.seed != b.seed) return false;
    if (a.legend == b.legend) return true;
    for (std::size_t value = 0; value < std::min(a.legend.size(), b.legend.size()); ++value)
        if (a.legend.kindOf(static_cast<CellValue>(value)) != b.legend.kindOf(static_cast<CellValue>(value)))
            return false;
    return true;
}

}  // namespace ledge
