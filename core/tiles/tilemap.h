#pragma once

#include <span>
#include <string>

#include "tiles/legend.h"

namespace ledge {

/// What a terrain is made of: cells, where they lie, and what they mean. It is cheap to copy.
///
/// A cell keeps its place when the terrain grows or moves, so art that depends on the place stays as it is.
struct Tilemap {
    Vec2 position = {};         // px, of the top left corner of the extent of `cells`
    Vec2 cell = {16, 16};       // px
    std::string material = {};  // of the kinds that name none; empty for the first built-in one
    int seed = 0;               // chooses among a material's variants
    Legend legend = {};
    CellGrid cells = {};

    Rect bounds() const { return rectOf(cells.extent()); }
    const CellKind& kindAt(CellPlace place) const { return legend.kindOf(cells.at(place)); }

    // These are in level coordinates, with the terrain at home, and work outside its extent too.
    Vec2 cornerOf(CellPlace place) const;
    Rect rectOf(const CellRect& area) const;
    CellPlace placeAt(Vec2 point) const;
    /// The cells of the extent that touch the area.
    CellRect cellsTouching(const Rect& area) const;

    // The rest edit it.

    /// Replaces the cells, and moves `position` so that each place stays where it was in the level.
    void setCells(CellGrid grid);
    void paint(std::span<const CellChange> changes) { setCells(cells.with(changes)); }

    /// The value for cells of that kind, which joins the legend if it is new. Throws an `Error` if that is full.
    /// When the codes of one length run out all get longer, and the usual ones join the legend. A value from an earlier
    /// call may then be stale, so ask for all the kinds of an edit at once.
    CellValue valueFor(const CellKind& kind);
    std::vector<CellValue> valuesFor(std::span<const CellKind> kinds);

    /// Changes what the kinds of cell are, wherever they are used. `change` may be given one kind twice, each time as
    /// it was.
    void changeKinds(FunctionRef<void(CellKind&)> change);

    friend bool operator==(const Tilemap&, const Tilemap&) = default;
};

}  // namespace ledge
