#include "tiles/cell_blocks.h"

#include <algorithm>
#include <unordered_map>

namespace ledge {
namespace {

struct Merging {
    bool across = false;
    bool down = false;
};

/// Each one-way cell has a top of its own, and each column of ladders is a ladder of its own.
Merging mergingOf(const CellKind& kind) {
    const std::optional<Rect> box = boxOf(kind);
    return {.across = box && box->width == 1 && kind.shape != CellShape::ladder,
            .down = box && box->height == 1 && kind.shape != CellShape::oneWay};
}

}  // namespace

std::optional<Rect> boxOf(const CellKind& kind) {
    const Polygon outline = outlineOf(kind);
    if (outline.empty()) return std::nullopt;
    const Rect bounds = boundsOf(outline);
    const bool fillsBounds = std::abs(signedArea(outline)) >= bounds.width * bounds.height * (1 - 1e-12);
    return fillsBounds || kind.shape == CellShape::ladder ? std::optional(bounds) : std::nullopt;
}

std::vector<CellBlock> blocksIn(const Tilemap& tilemap, const CellRect& area) {
    constexpr std::size_t noBlock = SIZE_MAX;
    std::vector<CellBlock> blocks;
    std::unordered_map<CellValue, Merging> mergings;
    std::vector<std::size_t> lastAt(std::max(area.columns, 0), noBlock);  // the latest block to start in each column
    std::vector<CellValue> cells;
    for (int row = area.row; row < area.endRow(); ++row) {
        tilemap.cells.read({area.column, row, area.columns, 1}, cells);
        for (CellValue& value : cells) value = tilemap.legend.playValueOf(value);
        for (int start = 0, end = 1; start < area.columns; start = end++) {
            const CellValue value = cells[start];
            if (value == emptyCell) continue;
            const auto [known, isNew] = mergings.try_emplace(value);
            if (isNew) known->second = mergingOf(tilemap.legend.kindOf(value));
            while (known->second.across && end < area.columns && cells[end] == value) ++end;

            CellBlock* above = known->second.down && lastAt[start] != noBlock ? &blocks[lastAt[start]] : nullptr;
            if (above != nullptr && above->value == value && above->area.columns == end - start &&
                above->area.endRow() == row) {
                ++above->area.rows;
            } else {
                lastAt[start] = blocks.size();
                blocks.push_back({{area.column + start, row, end - start, 1}, value});
            }
        }
    }
    return blocks;
}

}  // namespace ledge
