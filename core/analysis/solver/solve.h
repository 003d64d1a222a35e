#pragma once

#include <cstdint>
#include <optional>

#include "analysis/solver/verdict.h"
#include "level/replay.h"
#include "sim/state.h"
#include "sim/world.h"

namespace ledge {

struct SolveProgress {
    std::int64_t ticksTried = 0;
    std::size_t surfacesReached = 0;
    double share = 0;  // of the distance from the start to a goal that has been covered; 1 once there is a way
};

struct SolveOptions {
    bool findAllSurfaces = false;      // once there is a verdict, go on to find out which other surfaces can be reached
    std::size_t memory = 600'000'000;  // bytes
    bool natural = true;               // the way is one that a person would take; otherwise it is the first found
    double window = 0;  // s: a natural way does without jumps that leave less to press, where it knows how
};

/// Asked every millisecond or so of work. The search stops when it answers false.
using SolveWatcher = FunctionRef<bool(const SolveProgress&)>;

/// Searches for a way to a goal with no death. Unless it is stopped, the verdict is the same on every run.
Verdict solve(const sim::World& world, SolveWatcher goOn, const SolveOptions& options = {});
/// The same from any state of the world, where the verdict's replay then starts. A dead hero first waits to respawn.
Verdict solve(const sim::World& world, const sim::State& start, SolveWatcher goOn, const SolveOptions& options = {});

/// Whether a quick proof shows that there is no way, even with all that may be absent there only where it helps.
bool isOutOfReach(const sim::World& world, const sim::State& start);

/// The verdict `solved` if the replay reaches a goal with no death. It is cut off where it does.
std::optional<Verdict> confirmSolution(const sim::World& world, const Replay& replay, FunctionRef<bool()> goOn);
/// The same for a replay that starts in that state.
std::optional<Verdict> confirmSolution(const sim::World& world, const sim::State& start, const Replay& replay,
                                       FunctionRef<bool()> goOn);

}  // namespace ledge
