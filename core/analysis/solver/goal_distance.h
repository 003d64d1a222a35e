#pragma once

#include <cstdint>
#include <vector>

#include "analysis/abilities.h"
#include "analysis/solver/feet_grid.h"

namespace ledge::solver {

/// How far each place is from a goal, going through portals and round what can never be passed. Air that no plain jump
/// gets to counts many times over, so the way leads along the surfaces and tracks. It is Dijkstra's algorithm with
/// Dial's buckets, run from the goals.
class GoalDistance {
public:
    /// The grid must outlive it.
    GoalDistance(const sim::World& world, const FeetGrid& grid, Vec2 spawn);

    /// In px.
    double distanceFrom(Vec2 feet) const { return costs_[grid_.cellAt(feet)] * grid_.cellSize(); }
    bool hasGoal() const { return !goals_.empty(); }
    /// Whether even a flying hero could not get from the spawn to a goal. Distances then go through walls.
    bool isSealed() const { return sealed_; }

private:
    void markJumpsFrom(const sim::World& world, const AbilityMap& map, const sim::Body& surface);
    std::int32_t costOfStep(FeetGrid::Cell from, FeetGrid::Cell to, int down) const;
    void spreadFromGoals(bool throughWalls);

    const FeetGrid& grid_;
    std::vector<Rect> goals_;
    std::vector<Rect> entrances_;      // for each portal: where the feet are that enter it
    std::vector<Rect> arrivals_;       // and where it sends them
    std::vector<bool> overGround_;     // for each cell: within a plain jump of a surface
    std::vector<std::int32_t> costs_;  // from each cell to a goal, in steps
    bool sealed_ = false;
};

}  // namespace ledge::solver
