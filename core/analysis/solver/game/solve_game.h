#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/solver/solve.h"
#include "sim/game.h"

// Both solvers search until they know, or until `goOn` answers false, which is how to cancel them or give them a time
// limit. Unless they are stopped, their verdicts are the same on every run.
namespace ledge {

struct GameProgress {
    std::size_t level = 0;        // that is being searched
    SolveProgress search = {};    // in that level
    double share = 0;             // of the way through the game that has been covered
    std::int64_t ticksTried = 0;  // in all levels
};

/// Asked every millisecond or so of work.
using GameWatcher = FunctionRef<bool(const GameProgress&)>;

/// The part of a game's solution that is played in one visit to a level.
struct Stay {
    sim::Entrance entrance;
    std::int64_t firstTick = 0;  // of the game, on which the level's own is 0
    sim::BodyId goal = sim::BodyId::none;
    Verdict way = {};  // on the level's own clock
};

struct GameVerdict {
    Outcome outcome = Outcome::unknown;
    Reason reason = Reason::none;  // `noGoal` if no chain of goals leads to the game's end
    Replay replay = {};            // when solved: from the game's start to its end, with no death
    std::vector<Stay> stays = {};  // of that replay, in order
    /// When not solved: the level nearest to the end that the search could not get through, and what it found there.
    /// None if the goals only lead round in a ring.
    std::optional<std::size_t> stuckIn = {};
    Verdict stuck = {};
    std::int64_t ticksTried = 0;
};

/// Searches for a way to the game's end with no death. It is `unreachable` only if that is proved for every order of
/// levels and everything that the kept counters can hold.
GameVerdict solveGame(const sim::Game& game, GameWatcher goOn);

/// The JSON object that `ledge solve` prints for a project, without a line end.
std::string formatVerdict(const sim::Game& game, const GameVerdict& verdict);

struct LevelVerdict {
    Verdict verdict;              // its replay starts on arrival, and may need kept counters
    sim::Entrance entrance = {};  // when solved: where that is
    bool leadsOnlyBack = false;   // it is solved only by the goal that the hero arrives in, though it has others
};

/// Whether the hero can get to a goal of one level, from a place that the game's goals lead to, or from the spawn if
/// none leads there. Other levels are searched only if the answer depends on what is brought from them.
LevelVerdict solveLevelOf(const sim::Game& game, std::size_t level, GameWatcher goOn);

}  // namespace ledge
