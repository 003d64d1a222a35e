#pragma once

#include "sim/counter_readers.h"
#include "sim/tick.h"

// A path whose start is `while` follows a time of its own, which runs while its condition holds. Paths with the same
// rule share that time. It takes room in the state only while it differs from what it would be had the condition been
// as it is now ever since the respawn, so a gate at either end takes none.
namespace ledge::sim {

/// A `RunRule`, made ready to play.
struct WhileRule {
    explicit WhileRule(const RunRule& rule);

    WhileId id = {};
    std::vector<CounterRange> condition;
    double mostSeconds = 0;
    bool turnsBack = false;
};

/// The different rules of a world.
class WhileRules {
public:
    explicit WhileRules(const World& world);

    /// Null if there is none.
    const WhileRule* find(WhileId id) const;
    /// Visits those whose condition may hold in only one of the two states. Some come more than once.
    void forEachAffected(const World& world, const State& before, const State& after,
                         FunctionRef<void(const WhileRule&)> visit) const;

private:
    std::vector<WhileRule> rules_;  // in order of id
    CounterReaders readers_;
};

/// The time that the rule's paths follow, which their movers take as `Clock::sinceRespawn`.
double secondsRun(const World& world, const State& state, const WhileRule& rule);

/// Moves each of those times on by a tick, or back.
void runWhilePaths(const Tick& tick);

/// Forgets the times of the rules that an edited world no longer has.
void adaptWhilePaths(const World& edited, State& state);

}  // namespace ledge::sim
