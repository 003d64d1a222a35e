#pragma once

#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

#include "analysis/solver/key.h"
#include "analysis/solver/verdict.h"
#include "geometry/rect_index.h"
#include "sim/state.h"

namespace ledge::solver {

class GoalDistance;

/// What the searches of one level have seen of it.
class Coverage {
public:
    /// `nearProps` holds the feet of a hero that a prop may touch, now or later.
    Coverage(const GoalDistance& goalDistance, Vec2 spawn, std::span<const Rect> nearProps = {});

    void note(const sim::State& state);

    bool metProps() const { return metProps_; }
    /// Places stood on, a few px apart. New ones come at the end.
    const std::vector<Foothold>& footholds() const { return footholds_; }
    std::size_t surfaceCount() const { return surfaces_.size(); }
    /// The surfaces stood on and `others`, in order of id.
    std::vector<sim::BodyId> surfacesWith(std::span<const sim::BodyId> others) const;
    /// None if there is no goal, or the hero never stands.
    const std::optional<Foothold>& nearest() const { return nearest_; }
    /// Of the distance from the spawn to a goal that has been covered.
    double share() const;

private:
    const GoalDistance& goalDistance_;
    RectIndex nearProps_;
    std::unordered_set<sim::BodyId> surfaces_;
    std::vector<Foothold> footholds_;
    KeyMap<int> footholdCells_;  // how often each was stood on
    std::optional<Foothold> nearest_;
    double startDistance_;
    double nearestDistance_;
    bool metProps_ = false;
};

}  // namespace ledge::solver
