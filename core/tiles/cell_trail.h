#pragma once

#include <vector>

#include "geometry/vec2.h"
#include "tiles/cell_rect.h"

namespace ledge {

/// From one cell to the other, each touching the last by a side or a corner.
std::vector<CellPlace> lineOfCells(CellPlace from, CellPlace to);

/// The cell on the diagonal from `from` that `to` is near, or else `to`.
CellPlace drawnToDiagonal(CellPlace from, CellPlace to);

/// The cells that a drag goes through, in order. Points are in cells, so that [0.5, 0.5] is the middle of the first.
///
/// A cell counts once the drag comes into the diamond between the middles of its sides, as a pixel does in OpenGL's
/// rule for lines. So a diagonal drag gives diagonal steps, though it never goes exactly through a corner.
class CellTrail {
public:
    explicit CellTrail(Vec2 start);

    void extendTo(Vec2 point);
    std::vector<CellPlace> cells() const;

private:
    std::vector<CellPlace> cells_;
    Vec2 end_;
};

}  // namespace ledge
