#pragma once

#include <vector>

#include "sim/state.h"
#include "sim/world.h"

// In a game it matters by which goal the hero leaves a level, and with what. The solver is told so through the world
// that it is given, in which only what is aimed at `finishes`. Any other goal still ends a run, as a death does.
namespace ledge::solver {

struct Aim {
    std::vector<sim::BodyId> goals;               // any of these will do
    std::vector<sim::CounterRange> demands = {};  // on the counters that the hero leaves with
};

/// Whether it is a goal, aimed at or not.
inline bool isGoal(const sim::Body& body) { return std::holds_alternative<Goal>(*body.role); }

/// A world that plays the same. With demands, what `finishes` is a child of each goal that senses nothing and has them
/// as its condition, so the searches fetch what is demanded and the key proof counts it.
sim::World aimedAt(const sim::World& world, const Aim& aim);

/// Whether the level is finished in a way that the world is aimed at.
bool meetsAim(const sim::World& world, const sim::State& state);

/// The same world, in which the hero passes through the goals that are not aimed at.
sim::World withOtherGoalsOff(const sim::World& world);

}  // namespace ledge::solver
