#pragma once

#include <vector>

#include "analysis/solver/verdict.h"
#include "view/stopwatch.h"

namespace ledge {

/// What a search that nobody asked for may use, from now on.
class CheckBudget {
public:
    bool allows(std::int64_t ticksTried) const;

private:
    Stopwatch stopwatch_;
};

/// The check that nobody asked for: it tries the `likely` solutions, and then a short search. Any thread may run it.
Verdict quickVerdict(const sim::World& world, const std::vector<Replay>& likely, FunctionRef<bool()> cancelled);

}  // namespace ledge
