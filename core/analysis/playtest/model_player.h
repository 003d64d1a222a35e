#pragma once

#include <random>
#include <span>

#include "analysis/playtest/leg_memory.h"
#include "analysis/routes/planner.h"

namespace ledge::routes {

/// Plays a level as a person might who knows it well: it picks forgiving legs, aims each change of buttons at the
/// middle of its window, and misses by a normal error. It plans again after each leg, and it keeps what it has thought
/// of for later runs.
class ModelPlayer {
public:
    /// The planning must outlive it. `way` leads from `origin` to a goal with no death.
    ModelPlayer(Planning& planning, const sim::State& origin, const Replay& way);

    /// The legs of the way, with the slack that each change has once it is aimed at the middle of its window.
    std::span<const Leg> route() const { return route_; }

    /// Plays until a goal, a death, or a place from which it knows no way on. `jitter` is in ticks.
    sim::State run(double jitter, std::mt19937_64& random);

private:
    std::optional<Leg> nextLeg(const sim::State& state, std::optional<double> mark);
    bool perform(sim::State& state, Leg leg, FunctionRef<int()> error);
    bool letGo(sim::State& state);

    Planning& planning_;
    sim::State origin_;
    Planner planner_;
    LegMemory memory_;
    std::vector<Leg> route_;
    std::int64_t lastTick_;         // of a run that gets nowhere
    solver::KeyMap<int> failures_;  // to find a plan, by situation
};

}  // namespace ledge::routes
