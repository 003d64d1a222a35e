#include "tiles/cell_patch.h"

#include <algorithm>
#include <ledge/error.h>

#include "fields/limits.h"
#include "tiles/tile_art.h"

namespace ledge {

CellValue CellPatch::add(const CellKind& kind) {
    const auto found = std::find(kinds_.begin(), kinds_.end(), kind);
    const auto index = static_cast<CellValue>(found - kinds_.begin() + 1);
    if (found == kinds_.end()) kinds_.push_back(kind);
    return index;
}

void CellPatch::set(CellPlace place, CellValue kind) {
    changes_.push_back({place, kind});
    if (kind != emptyCell) painted_ = united(painted_, cellsBetween(place, place));
}

void CellPatch::applyTo(Tilemap& tilemap) const {
    const CellRect extent = united(tilemap.cells.extent(), painted_);
    if (static_cast<std::size_t>(extent.count()) > limits::cells)
        throw Error("a terrain holds at most " + std::to_string(limits::cells) + " cells, and this would need " +
                    std::to_string(extent.columns) + " by " + std::to_string(extent.rows));
    const std::vector<CellValue> values = tilemap.valuesFor(kinds_);
    std::vector<CellChange> changes;
    changes.reserve(changes_.size());
    for (const auto& [place, kind] : changes_) {
        if (kind != emptyCell)
            changes.push_back({place, values[kind - 1U]});
        else if (contains(painted_, place) || tilemap.cells.at(place) != emptyCell)  // or a row could grow
            changes.push_back({place, emptyCell});
    }
    tilemap.paint(changes);
}

Tilemap blankLike(const Tilemap& tilemap) {
    return {.position = tilemap.cornerOf({}), .cell = tilemap.cell, .material = tilemap.material, .seed = tilemap.seed};
}

CellKind carriedOver(CellKind kind, const Tilemap& from, const Tilemap& to) {
    if (kind.tile || kind.shape == CellShape::none) return kind;
    kind.material = materialOf(from, kind);
    if (kind.material == materialOf(to, {})) kind.material.clear();
    return kind;
}

CellPatch patchOf(const Tilemap& cells, CellPlace by, const Tilemap& onto) {
    CellPatch patch;
    std::vector<CellValue> kinds(cells.legend.size(), emptyCell);
    cells.cells.forEachIn(cells.cells.extent(), [&](CellPlace place, CellValue value) {
        if (kinds[value] == emptyCell) kinds[value] = patch.add(carriedOver(cells.legend.kindOf(value), cells, onto));
        patch.set(place + by, kinds[value]);
    });
    return patch;
}

std::vector<CellPlace> connectedCells(const CellGrid& cells, CellPlace start, const CellRect& area,
                                      FunctionRef<bool(CellValue)> belongs, std::size_t most) {
    // No cell further away than this can be among the first `most`.
    const auto reach = static_cast<int>(std::min(most, mostCellsAtOnce));
    const CellRect within = intersection(area, grown(cellsBetween(start, start), reach));
    std::vector<std::vector<bool>> seen(static_cast<std::size_t>(within.rows));  // a row is made when it is reached
    std::vector<CellPlace> found;
    const auto consider = [&](CellPlace place) {
        if (!contains(within, place)) return;
        std::vector<bool>& row = seen[static_cast<std::size_t>(place.row - within.row)];
        if (row.empty()) row.resize(static_cast<std::size_t>(within.columns));
        const auto column = static_cast<std::size_t>(place.column - within.column);
        if (!row[column] && belongs(cells.at(place))) found.push_back(place);
        row[column] = true;
    };
    consider(start);
    for (std::size_t next = 0; next < found.size() && found.size() <= most; ++next)
        for (const CellPlace side : {CellPlace{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) consider(found[next] + side);
    return found;
}

Tilemap takeCells(Tilemap& tilemap, std::span<const CellPlace> places) {
    CellPatch copy;
    CellPatch erase;
    std::vector<CellValue> kinds(tilemap.legend.size(), emptyCell);
    for (const CellPlace place : places) {
        const CellValue value = tilemap.cells.at(place);
        if (value == emptyCell) continue;
        if (kinds[value] == emptyCell) kinds[value] = copy.add(tilemap.legend.kindOf(value));
        copy.set(place, kinds[value]);
        erase.set(place, emptyCell);
    }
    Tilemap taken = blankLike(tilemap);
    copy.applyTo(taken);
    erase.applyTo(tilemap);
    return taken;
}

}  // namespace ledge
