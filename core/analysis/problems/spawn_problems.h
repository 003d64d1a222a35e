#pragma once

#include "analysis/problems/problem.h"
#include "sim/state.h"
#include "sim/world.h"

namespace ledge {

std::optional<Problem> findSpawnBlocked(const sim::World& world);

/// The first seconds of a level, with nothing pressed.
struct IdleOutcome {
    std::optional<Problem> problem;  // if the hero dies
    sim::State settled;              // tick 0, but with the props where they had come to lie
};

IdleOutcome runIdle(const sim::World& world, FunctionRef<bool()> goOn);

/// Leaves a hero alone for the same time at a checkpoint, in the state of tick 0. None for any other body.
std::optional<Problem> findCheckpointDeadly(const sim::World& world, const sim::Body& body, FunctionRef<bool()> goOn);

}  // namespace ledge
