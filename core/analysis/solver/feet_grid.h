#pragma once

#include <cstdint>
#include <vector>

#include "analysis/ranges.h"
#include "sim/state.h"
#include "sim/world.h"

namespace ledge::solver {

/// A grid over the positions of the feet of an upright box, such as the hero. A cell is blocked only if the box would
/// be inside a wall wherever in the cell it was, so no real way is ever closed. The cells on the rim stand for all
/// beyond.
class FeetGrid {
public:
    using Cell = std::uint32_t;

    /// It covers `start`, and the part of the level that has anything in it.
    FeetGrid(const sim::World& world, Vec2 start, Vec2 boxSize, FunctionRef<bool(const sim::Body&)> isWall);

    Vec2 boxSize() const { return boxSize_; }
    const Rect& area() const { return area_; }
    std::size_t cellCount() const { return openShares_.size(); }
    Cell columns() const { return columns_; }
    /// In px.
    double cellSize() const { return cellSize_; }
    Cell cellAt(Vec2 feet) const;
    Rect areaOf(Cell cell) const;
    /// The cell without the part that lies under a level floor.
    Rect openAreaOf(Cell cell) const;
    bool isBlocked(Cell cell) const { return openShares_[cell] == 0; }
    bool isAllOpen(Cell cell) const { return openShares_[cell] == wholeShare; }

    void forEachCellIn(const Rect& area, FunctionRef<void(Cell)> visit) const;
    /// Whether the area touches the open part of a cell that passes the test.
    bool hasOpenCellIn(const Rect& area, FunctionRef<bool(Cell)> passes) const;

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
    static constexpr std::uint8_t wholeShare = 255;

    bool anyCellIn(const Rect& area, FunctionRef<bool(Cell)> passes) const;
    void blockBox(const Rect& box);
    void blockPolygon(const sim::Body& body);

    Vec2 boxSize_;
    Rect area_;
    double cellSize_ = 1;
    Cell columns_ = 1;
    Cell rows_ = 1;
    std::vector<std::uint8_t> openShares_;  // row by row: how much of a cell is open, from its top, in 255ths
};

/// Its walls are the still bodies that stop or kill the hero.
FeetGrid heroGridOf(const sim::World& world, const sim::State& start);

}  // namespace ledge::solver
