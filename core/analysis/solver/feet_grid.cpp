#include "analysis/solver/feet_grid.h"

#include <algorithm>
#include <cmath>

#include "analysis/tour.h"

namespace ledge::solver {
namespace {

constexpr double mostCells = 2e6;
constexpr double mostCellsInLine = 1e5;
constexpr double wallMargin = 0.01;  // px by which a cell must be inside a wall to count as blocked

bool isImpassable(const sim::Body& body) {
    if (body.type == ObjectType::hazard) return body.parent == sim::BodyId::none;
    return isBarrier(body) && !movesOrTurns(body);
}

/// The part of the level that has anything in it, with room to go round.
Rect areaWorthMapping(const sim::World& world, Vec2 spawn) {
    const Vec2 size = world.hero().size;
    Rect all{spawn.x, spawn.y, 0, 0};
    world.forEachBody([&](const sim::Body& body) {
        if (body.isSurface() || body.type == ObjectType::goal || body.type == ObjectType::hazard)
            all = united(all, feetTouching(rangeOf(world, body), size));
    });
    all = grown(all, std::max(size.x, size.y));
    const Rect& bounds = world.settings().bounds;
    const Rect within =
        rectBetween({std::max(all.left, bounds.left), all.top},
                    {std::min(all.right(), bounds.right()), std::min(all.bottom(), bounds.bottom() + size.y)});
    return united(within, {spawn.x, spawn.y, 0, 0});
}

}  // namespace

FeetGrid::FeetGrid(const sim::World& world, Vec2 spawn) : area_(areaWorthMapping(world, spawn)) {
    const Vec2 size = world.hero().size;
    // A cell smaller than the hero lies wholly within one of any two walls that meet, so joints do not leak.
    cellSize_ = std::max({0.75 * std::min(size.x, size.y), std::sqrt(area_.width * area_.height / mostCells),
                          std::max(area_.width, area_.height) / mostCellsInLine});
    columns_ = static_cast<Cell>(area_.width / cellSize_) + 1;
    rows_ = static_cast<Cell>(area_.height / cellSize_) + 1;
    blocked_.resize(static_cast<std::size_t>(columns_) * rows_);
    world.forEachBody([&](const sim::Body& body) {
        if (isImpassable(body)) block(body, size);
    });
}

FeetGrid::Cell FeetGrid::cellAt(Vec2 feet) const {
    const Vec2 at = (feet - area_.topLeft()) / cellSize_;
    return static_cast<Cell>(std::clamp(at.y, 0.0, rows_ - 1.0)) * columns_ +
           static_cast<Cell>(std::clamp(at.x, 0.0, columns_ - 1.0));
}

Rect FeetGrid::areaOf(Cell cell) const {
    const Cell row = cell / columns_;
    return {area_.left + (cell % columns_) * cellSize_, area_.top + row * cellSize_, cellSize_, cellSize_};
}

void FeetGrid::forEachCellIn(const Rect& area, FunctionRef<void(Cell)> visit) const {
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt({area.right(), area.bottom()});
    const Cell across = last % columns_ - first % columns_;
    for (Cell start = first; start <= last; start += columns_)
        for (Cell cell = start; cell <= start + across; ++cell) visit(cell);
}

void FeetGrid::block(const sim::Body& body, Vec2 heroSize) {
    const Rect inside = grown(feetTouching(body.box, heroSize), -wallMargin);
    const std::vector<Polygon> pieces = body.polygon.empty() ? std::vector<Polygon>() : convexPieces(body.polygon);
    const Vec2 core = heroSize - Vec2{cellSize_, cellSize_};  // what the hero covers from anywhere in a cell
    const auto blocks = [&](const Rect& cell) {
        if (body.polygon.empty())
            return contains(inside, cell.topLeft()) && contains(inside, {cell.right(), cell.bottom()});
        if (core.x <= 0 || core.y <= 0) return false;
        const Polygon covered = cornersOf(rectAround(cell.centre() - Vec2{0, heroSize.y / 2}, core));
        return std::any_of(pieces.begin(), pieces.end(),
                           [&](const Polygon& piece) { return convexOverlap(piece, covered, wallMargin); });
    };
    forEachCellIn(inside, [&](Cell cell) { blocked_[cell] = blocked_[cell] || blocks(areaOf(cell)); });
}

}  // namespace ledge::solver
