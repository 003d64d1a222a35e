#include "analysis/solver/guide.h"

#include "analysis/tour.h"

namespace ledge::solver {
namespace {

constexpr std::int32_t cutOff = 10'000'000;  // more steps than a grid has cells

}  // namespace

Guide::Guide(const sim::World& world, const FeetGrid& grid, Vec2 spawn) : grid_(grid) {
    world.forEachBody([&](const sim::Body& body) {
        if (body.type == ObjectType::goal) goals_.push_back(feetTouching(rangeOf(world, body), world.hero().size));
    });
    spreadFromGoals(false);
    const FeetGrid::Cell start = grid.cellAt(spawn);
    if (steps_[start] != cutOff) return;
    sealed_ = !grid.isBlocked(start);
    spreadFromGoals(true);
}

void Guide::spreadFromGoals(bool throughWalls) {
    // With no goal, every place is as good as another.
    steps_.assign(grid_.cellCount(), throughWalls && goals_.empty() ? 0 : cutOff);
    const auto enter = [&](FeetGrid::Cell cell, std::int32_t steps) {
        if (steps_[cell] != cutOff || (grid_.isBlocked(cell) && !throughWalls)) return false;
        steps_[cell] = steps;
        return true;
    };
    std::vector<FeetGrid::Cell> queue;
    for (const Rect& goal : goals_)
        grid_.forEachCellIn(goal, [&](FeetGrid::Cell cell) {
            if (enter(cell, 0)) queue.push_back(cell);
        });
    grid_.flood(queue, [&](FeetGrid::Cell from, FeetGrid::Cell to) { return enter(to, steps_[from] + 1); });
}

}  // namespace ledge::solver
