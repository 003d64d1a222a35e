#pragma once

#include <cstdint>
#include <vector>

#include "analysis/solver/feet_grid.h"

namespace ledge::solver {

/// How far each place is from a goal, going round what can never be passed but taking no account of gravity.
class Guide {
public:
    /// The grid must outlive it.
    Guide(const sim::World& world, const FeetGrid& grid, Vec2 spawn);

    /// In px.
    double distanceFrom(Vec2 feet) const { return steps_[grid_.cellAt(feet)] * grid_.cellSize(); }
    bool hasGoal() const { return !goals_.empty(); }
    /// Whether even a flying hero could not get from the spawn to a goal. Distances then go through walls.
    bool isSealed() const { return sealed_; }

private:
    void spreadFromGoals(bool throughWalls);

    const FeetGrid& grid_;
    std::vector<Rect> goals_;
    std::vector<std::int32_t> steps_;  // from each cell
    bool sealed_ = false;
};

}  // namespace ledge::solver
