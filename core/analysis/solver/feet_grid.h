#pragma once

#include <cstdint>
#include <vector>

#include "sim/world.h"

namespace ledge::solver {

/// Where the feet are of a hero of that size that touches the box.
constexpr Rect feetTouching(const Rect& box, Vec2 heroSize) {
    return swept(box, {-heroSize.x / 2, 0, heroSize.x, heroSize.y});
}

/// A grid over the positions of the hero's feet. A cell is blocked only if the hero would be inside a wall or a
/// hazard wherever in the cell it was, so no real way is ever closed. The cells on the rim stand for all beyond.
class FeetGrid {
public:
    using Cell = std::uint32_t;

    FeetGrid(const sim::World& world, Vec2 spawn);

    std::size_t cellCount() const { return blocked_.size(); }
    /// In px.
    double cellSize() const { return cellSize_; }
    Cell cellAt(Vec2 feet) const;
    Rect areaOf(Cell cell) const;
    bool isBlocked(Cell cell) const { return blocked_[cell]; }

    void forEachCellIn(const Rect& area, FunctionRef<void(Cell)> visit) const;

    /// Visits each cell beside it, with 1 for the one below, -1 for the one above and 0 for the others.
    template <typename Visit>
    void forEachNeighbour(Cell cell, const Visit& visit) const {
        const Cell column = cell % columns_;
        if (column > 0) visit(cell - 1, 0);
        if (column + 1 < columns_) visit(cell + 1, 0);
        if (cell >= columns_) visit(cell - columns_, -1);
        if (cell + columns_ < cellCount()) visit(cell + columns_, 1);
    }

private:
    void block(const sim::Body& body, Vec2 heroSize);

    Rect area_;
    double cellSize_ = 1;
    Cell columns_ = 1;
    Cell rows_ = 1;
    std::vector<bool> blocked_;  // row by row
};

}  // namespace ledge::solver
