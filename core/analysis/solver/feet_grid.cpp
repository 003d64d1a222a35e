#include "analysis/solver/feet_grid.h"

#include <algorithm>
#include <cmath>

#include "analysis/ranges.h"
#include "sim/hero/portals.h"

namespace ledge::solver {
namespace {

constexpr double mostCells = 2e6;
constexpr double mostCellsInLine = 1e5;
constexpr double wallMargin = 0.01;  // px by which a cell must be inside a wall to count as blocked

/// The part of the level that has anything in it, with room to go round.
Rect areaWorthMapping(const sim::World& world, Vec2 start, Vec2 boxSize) {
    const Rect spawn = rectAround(start, {});
    const Rect& bounds = world.settings().bounds;
    Rect all = spawn;
    double deepest = bounds.bottom() + boxSize.y;
    world.forEachBody([&](const sim::Body& body) {
        if (const sim::Body* destination = sim::targetOfPortal(world, body);
            destination != nullptr && !destination->isProp())
            all = united(all, arrivalsAt(world, *destination));
        if (!body.isSurface() && !body.can.finishes && !body.can.kills && !body.can.teleports) return;
        const Rect feet = feetTouching(rangeOf(world, body), boxSize);
        all = united(all, feet);
        if (body.can.finishes) deepest = std::max(deepest, feet.bottom());  // a last tick's fall may touch it
    });
    all = grown(all, 2 * std::max(boxSize.x, boxSize.y));
    return united(spawn, rectBetween({std::max(all.left, bounds.left), all.top},
                                     {std::min(all.right(), bounds.right()), std::min(all.bottom(), deepest)}));
}

}  // namespace

FeetGrid::FeetGrid(const sim::World& world, Vec2 start, Vec2 boxSize, FunctionRef<bool(const sim::Body&)> isWall)
    : boxSize_(boxSize), area_(areaWorthMapping(world, start, boxSize)) {
    // A cell smaller than the box lies wholly within one of any two walls that meet, so joints do not leak.
    cellSize_ = std::max({0.75 * std::min(boxSize.x, boxSize.y), std::sqrt(area_.width * area_.height / mostCells),
                          std::max(area_.width, area_.height) / mostCellsInLine});
    columns_ = static_cast<Cell>(area_.width / cellSize_) + 1;
    rows_ = static_cast<Cell>(area_.height / cellSize_) + 1;
    openShares_.assign(static_cast<std::size_t>(columns_) * rows_, wholeShare);
    world.forEachBody([&](const sim::Body& body) {
        if (isWall(body)) body.polygon.empty() ? blockBox(body.box) : blockPolygon(body);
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

Rect FeetGrid::openAreaOf(Cell cell) const {
    Rect open = areaOf(cell);
    open.height = open.height * openShares_[cell] / wholeShare;
    return open;
}

bool FeetGrid::anyCellIn(const Rect& area, FunctionRef<bool(Cell)> passes) const {
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt({area.right(), area.bottom()});
    const Cell across = last % columns_ - first % columns_;
    for (Cell start = first; start <= last; start += columns_)
        for (Cell cell = start; cell <= start + across; ++cell)
            if (passes(cell)) return true;
    return false;
}

void FeetGrid::forEachCellIn(const Rect& area, FunctionRef<void(Cell)> visit) const {
    anyCellIn(area, [&](Cell cell) {
        visit(cell);
        return false;
    });
}

bool FeetGrid::hasOpenCellIn(const Rect& area, FunctionRef<bool(Cell)> passes) const {
    return anyCellIn(area, [&](Cell cell) {
        if (isBlocked(cell) || !passes(cell)) return false;
        return isAllOpen(cell) || area.top <= openAreaOf(cell).bottom();
    });
}

void FeetGrid::blockBox(const Rect& box) {
    const Rect inside = grown(feetTouching(box, boxSize_), -wallMargin);
    forEachCellIn(inside, [&](Cell cell) {
        const Rect area = areaOf(cell);
        // The last column may reach past the side of the level, where nothing can go round a wall.
        if (area.left < inside.left || !contains(inside, {std::min(area.right(), area_.right()), area.bottom()}))
            return;
        const double share = std::ceil(std::max(0.0, inside.top - area.top) / cellSize_ * wholeShare);
        openShares_[cell] = static_cast<std::uint8_t>(std::min<double>(openShares_[cell], share));
    });
}

void FeetGrid::blockPolygon(const sim::Body& body) {
    const Vec2 core = boxSize_ - Vec2{cellSize_, cellSize_};  // what the box covers from anywhere in a cell
    if (core.x <= 0 || core.y <= 0) return;
    for (const Polygon& piece : convexPieces(body.polygon)) {
        forEachCellIn(feetTouching(boundsOf(piece), boxSize_), [&](Cell cell) {
            const Polygon covered = cornersOf(rectAround(areaOf(cell).centre() - Vec2{0, boxSize_.y / 2}, core));
            if (!isBlocked(cell) && convexOverlap(piece, covered, wallMargin)) openShares_[cell] = 0;
        });
    }
}

FeetGrid heroGridOf(const sim::World& world, const sim::State& start) {
    return {world, start.hero.feet, world.hero().size, [&](const sim::Body& body) {
                const bool stopsHero = body.can.kills || isBarrier(body);
                return stopsHero && isFixed(world, body) && !start.passingThrough.contains(body.id);
            }};
}

}  // namespace ledge::solver
