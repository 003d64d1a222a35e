#pragma once

#include <optional>
#include <vector>

#include "analysis/solver/verdict.h"
#include "view/stopwatch.h"

namespace ledge {

/// Level > Check After Each Edit, which holds for the whole editor and is remembered.
bool checksAfterEdits();
void setChecksAfterEdits(bool checks);

/// What a search that nobody asked for may use, from now on.
class CheckBudget {
public:
    bool allows(std::int64_t ticksTried) const;

private:
    Stopwatch stopwatch_;
};

/// The check that nobody asked for: it tries the `likely` solutions, and then a short search. Any thread may run it.
/// Its way need not be one that a person would take, so it lists no jumps.
Verdict quickVerdict(const sim::World& world, const std::vector<Replay>& likely, FunctionRef<bool()> cancelled);

/// The way that `ledge solve` gives, as far as a short search finds it.
std::optional<Replay> quickNaturalWay(const sim::World& world, FunctionRef<bool()> cancelled);

}  // namespace ledge
