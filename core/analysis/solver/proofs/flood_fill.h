#pragma once

#include <cstdint>
#include <vector>

#include "analysis/solver/feet_grid.h"

namespace ledge::solver {

/// Finds the cells that flights can get to, if they could bend round any corner. It is a scanline flood fill.
class FloodFill {
public:
    /// How far sideways, in px, a flight can be while it is no lower than `y`. Negative if it cannot get that high.
    using Range = FunctionRef<double(double y)>;

    /// The grid must outlive it.
    explicit FloodFill(const FeetGrid& grid) : grid_(&grid), lastFills_(grid.cellCount()) {}

    /// Spreads from `start` through the open cells that are in range. Returns the area that they lie in.
    Rect fill(const Rect& start, Range range);

    bool lastFillTouches(const Rect& area);
    bool anyFillTouches(const Rect& area) const;

    /// How many cells it has looked at.
    std::int64_t work() const { return work_; }

private:
    using Cell = FeetGrid::Cell;

    /// Cells side by side.
    struct Span {
        Cell first = 0;
        Cell last = 0;
    };

    void fillThrough(Span seeds, const Rect& start, Range range);

    const FeetGrid* grid_;
    std::vector<std::uint32_t> lastFills_;  // that got to each cell; 0 is none
    std::uint32_t fills_ = 0;
    std::vector<Span> waiting_;  // filled, with the rows above and below still to try
    Rect filled_;
    std::int64_t work_ = 0;
};

}  // namespace ledge::solver
