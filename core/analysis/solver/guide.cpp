#include "analysis/solver/guide.h"

#include <algorithm>
#include <cmath>

#include "analysis/tour.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

constexpr std::int32_t unvisitedCell = -1;
constexpr std::int32_t blockedCell = -2;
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

Guide::Guide(const sim::World& world) {
    const Vec2 spawn = sim::start(world).hero.feet;
    const Vec2 size = world.hero().size;
    area_ = areaWorthMapping(world, spawn);
    // A cell smaller than the hero lies wholly within one of any two walls that meet, so joints do not leak.
    cellSize_ = std::max({0.75 * std::min(size.x, size.y), std::sqrt(area_.width * area_.height / mostCells),
                          std::max(area_.width, area_.height) / mostCellsInLine});
    columns_ = static_cast<int>(area_.width / cellSize_) + 1;
    rows_ = static_cast<int>(area_.height / cellSize_) + 1;
    steps_.assign(static_cast<std::size_t>(columns_) * rows_, unvisitedCell);

    world.forEachBody([&](const sim::Body& body) {
        if (body.type == ObjectType::goal) goals_.push_back(feetTouching(rangeOf(world, body), size));
        if (isImpassable(body)) block(body, size);
    });
    spreadFromGoals();
    const std::int32_t atSpawn = steps_[indexOf(cellAt(spawn))];
    if (atSpawn >= 0) return;

    sealed_ = atSpawn == unvisitedCell;
    std::fill(steps_.begin(), steps_.end(), unvisitedCell);
    spreadFromGoals();
}

double Guide::distanceFrom(Vec2 feet) const {
    const std::int32_t steps = steps_[indexOf(cellAt(feet))];
    return (steps >= 0 ? steps : columns_ + rows_) * cellSize_;
}

Guide::Cell Guide::cellAt(Vec2 feet) const {
    const Vec2 at = (feet - area_.topLeft()) / cellSize_;
    return {static_cast<int>(std::clamp(at.x, 0.0, columns_ - 1.0)),
            static_cast<int>(std::clamp(at.y, 0.0, rows_ - 1.0))};
}

std::size_t Guide::indexOf(Cell cell) const { return static_cast<std::size_t>(cell.row) * columns_ + cell.column; }

void Guide::forEachCellIn(const Rect& area, FunctionRef<void(std::size_t, const Rect&)> visit) const {
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt({area.right(), area.bottom()});
    for (int row = first.row; row <= last.row; ++row)
        for (int column = first.column; column <= last.column; ++column)
            visit(indexOf({column, row}),
                  {area_.left + column * cellSize_, area_.top + row * cellSize_, cellSize_, cellSize_});
}

/// Blocks only the cells in which the hero would be inside the body wherever it was, so no real way is ever closed.
void Guide::block(const sim::Body& body, Vec2 heroSize) {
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
    forEachCellIn(inside, [&](std::size_t index, const Rect& cell) {
        if (steps_[index] != blockedCell && blocks(cell)) steps_[index] = blockedCell;
    });
}

void Guide::spreadFromGoals() {
    std::vector<std::size_t> queue;
    const auto reach = [&](std::size_t index, std::int32_t steps) {
        if (steps_[index] != unvisitedCell) return;
        steps_[index] = steps;
        queue.push_back(index);
    };
    for (const Rect& goal : goals_) forEachCellIn(goal, [&](std::size_t index, const Rect&) { reach(index, 0); });

    const auto columns = static_cast<std::size_t>(columns_);
    for (std::size_t next = 0; next < queue.size(); ++next) {  // NOLINT(modernize-loop-convert): the queue grows
        const std::size_t index = queue[next];
        const std::size_t column = index % columns;
        const std::int32_t steps = steps_[index] + 1;
        if (column > 0) reach(index - 1, steps);
        if (column + 1 < columns) reach(index + 1, steps);
        if (index >= columns) reach(index - columns, steps);
        if (index + columns < steps_.size()) reach(index + columns, steps);
    }
}

}  // namespace ledge::solver
