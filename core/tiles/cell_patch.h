#pragma once

#include <vector>

#include "tiles/tilemap.h"

namespace ledge {

/// Changes to cells, given by kind, and so good for any terrain whatever its legend.
class CellPatch {
public:
    /// The number by which `set` knows that kind.
    CellValue add(const CellKind& kind);
    /// Of two changes to a cell the later counts. `emptyCell` erases.
    void set(CellPlace place, CellValue kind);
    void set(CellPlace place, const CellKind& kind) { set(place, add(kind)); }

    /// Their values are those that `add` gave.
    const std::vector<CellChange>& changes() const { return changes_; }
    /// The least block that holds what is painted, not counting what is erased.
    const CellRect& paintedArea() const { return painted_; }

    /// Throws an `Error` if the terrain would have too many cells or kinds.
    void applyTo(Tilemap& tilemap) const;

private:
    std::vector<CellKind> kinds_;
    std::vector<CellChange> changes_;
    CellRect painted_;
};

/// The same grid, material and seed, with no cells and only the usual codes.
Tilemap blankLike(const Tilemap& tilemap);

/// The kind as another terrain must have it to look the same: it names its material unless that is the terrain's own.
CellKind carriedOver(CellKind kind, const Tilemap& from, const Tilemap& to);

/// Paints each cell of `cells` that is not empty onto the place `by` from its own.
CellPatch patchOf(const Tilemap& cells, CellPlace by, const Tilemap& onto);

/// The most cells that one gesture may paint or select, which keeps it to a moment.
constexpr std::size_t mostCellsAtOnce = std::size_t{1} << 20;

/// The cells within the area that can be reached from `start` through the sides of cells that `belongs` accepts. It
/// stops once it has more than `most`.
std::vector<CellPlace> connectedCells(const CellGrid& cells, CellPlace start, const CellRect& area,
                                      FunctionRef<bool(CellValue)> belongs, std::size_t most = mostCellsAtOnce);

/// Takes those cells out of the terrain. They keep their places, and get a legend of only their own kinds.
Tilemap takeCells(Tilemap& tilemap, std::span<const CellPlace> places);

}  // namespace ledge
