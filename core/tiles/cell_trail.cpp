#include "tiles/cell_trail.h"

#include <cmath>
#include <cstdlib>

namespace ledge {
namespace {

CellPlace cellHolding(Vec2 point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

void continueLine(std::vector<CellPlace>& cells, CellPlace to) {
    const std::vector<CellPlace> line = lineOfCells(cells.back(), to);
    cells.insert(cells.end(), line.begin() + 1, line.end());
}

}  // namespace

std::vector<CellPlace> lineOfCells(CellPlace from, CellPlace to) {
    const CellPlace way = to - from;
    const int steps = std::max(std::abs(way.column), std::abs(way.row));
    std::vector<CellPlace> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto part = [&](int whole) { return static_cast<int>(std::lround(1.0 * whole * step / steps)); };
        cells.push_back(from + CellPlace{part(way.column), part(way.row)});
    }
    return cells;
}

CellPlace drawnToDiagonal(CellPlace from, CellPlace to) {
    const CellPlace way = to - from;
    const int longer = std::max(std::abs(way.column), std::abs(way.row));
    const int shorter = std::min(std::abs(way.column), std::abs(way.row));
    if (shorter < 0.75 * longer) return to;
    return from + CellPlace{way.column < 0 ? -longer : longer, way.row < 0 ? -longer : longer};
}

CellTrail::CellTrail(Vec2 start) : cells_{cellHolding(start)}, end_(start) {}

void CellTrail::extendTo(Vec2 point) {
    constexpr double samplesInCell = 8;
    const auto samples = static_cast<int>(std::ceil(distance(end_, point) * samplesInCell));
    for (int sample = 1; sample <= samples; ++sample) {
        const Vec2 at = lerp(end_, point, 1.0 * sample / samples);
        const CellPlace cell = cellHolding(at);
        if (std::abs(at.x - cell.column - 0.5) + std::abs(at.y - cell.row - 0.5) < 0.5) continueLine(cells_, cell);
    }
    end_ = point;
}

std::vector<CellPlace> CellTrail::cells() const {
    std::vector<CellPlace> cells = cells_;
    // The cell under the mouse counts too, unless the drag is only cutting its corner on a diagonal.
    const CellPlace last = cells.size() > 1 ? cells.back() - cells[cells.size() - 2] : CellPlace{};
    const CellPlace next = cellHolding(end_) - cells.back();
    const bool cutsCorner = last.column != 0 && last.row != 0 && std::abs(next.column) + std::abs(next.row) == 1;
    if (!cutsCorner) continueLine(cells, cellHolding(end_));
    return cells;
}

}  // namespace ledge
