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

    /// Spreads breadth first from the cells in `queue`, adding to it each neighbour that `enter` accepts.
    template <typename Enter>
    void flood(std::vector<Cell>& queue, const Enter& enter) const {
        for (std::size_t next = 0; next < queue.size(); ++next) {  // NOLINT(modernize-loop-convert): the queue grows
            const Cell from = queue[next];
            const Cell column = from % columns_;
            const auto offer = [&](Cell to) {
                if (enter(from, to)) queue.push_back(to);
            };
            if (column > 0) offer(from - 1);
            if (column + 1 < columns_) offer(from + 1);
            if (from >= columns_) offer(from - columns_);
            if (from + columns_ < cellCount()) offer(from + columns_);
        }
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
