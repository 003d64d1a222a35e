#pragma once

#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

#include "analysis/solver/verdict.h"
#include "sim/state.h"

namespace ledge::solver {

class Guide;

/// What the searches of one level have seen of it.
class Survey {
public:
    Survey(const Guide& guide, Vec2 spawn);

    void note(const sim::State& state);
    void noteProp() { metProps_ = true; }

    bool metProps() const { return metProps_; }
    std::size_t surfaceCount() const { return surfaces_.size(); }
    /// The surfaces stood on and `others`, in order of id.
    std::vector<sim::BodyId> surfacesWith(std::span<const sim::BodyId> others) const;
    /// None if there is no goal, or the hero never stands.
    const std::optional<Foothold>& nearest() const { return nearest_; }
    /// Of the distance from the spawn to a goal that has been covered.
    double share() const;

private:
    const Guide& guide_;
    std::unordered_set<sim::BodyId> surfaces_;
    std::optional<Foothold> nearest_;
    double startDistance_;
    double nearestDistance_;
    bool metProps_ = false;
};

}  // namespace ledge::solver
