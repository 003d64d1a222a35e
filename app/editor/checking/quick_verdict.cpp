#include "editor/checking/quick_verdict.h"

#include "analysis/solver/solve.h"

namespace ledge {
namespace {

constexpr std::int64_t ticksForCheck = 1'500'000;
constexpr std::chrono::seconds timeForCheck(15);  // for levels whose ticks are dear; the ticks run out first in others
constexpr std::size_t bytesForCheck = 150'000'000;

}  // namespace

bool CheckBudget::allows(std::int64_t ticksTried) const {
    return ticksTried < ticksForCheck && stopwatch_.elapsed() < timeForCheck;
}

Verdict quickVerdict(const sim::World& world, const std::vector<Replay>& likely, FunctionRef<bool()> cancelled) {
    for (const Replay& replay : likely)
        if (std::optional<Verdict> verdict = confirmSolution(world, replay, [&] { return !cancelled(); }))
            return *verdict;
    const CheckBudget budget;
    const auto goOn = [&](const SolveProgress& progress) { return !cancelled() && budget.allows(progress.ticksTried); };
    return solve(world, goOn, {.memory = bytesForCheck});
}

}  // namespace ledge
