#include "editor/checking/quick_verdict.h"

#include <QSettings>
#include <utility>

#include "analysis/solver/solve.h"

namespace ledge {
namespace {

constexpr std::int64_t ticksForCheck = 1'500'000;
constexpr std::chrono::seconds timeForCheck(15);  // for levels whose ticks are dear; the ticks run out first in others
constexpr std::size_t bytesForCheck = 150'000'000;
constexpr auto afterEditsSetting = "checking/afterEdits";

Verdict searchBriefly(const sim::World& world, bool natural, FunctionRef<bool()> cancelled) {
    const CheckBudget budget;
    const auto goOn = [&](const SolveProgress& progress) { return !cancelled() && budget.allows(progress.ticksTried); };
    return solve(world, goOn, {.memory = bytesForCheck, .natural = natural});
}

}  // namespace

bool checksAfterEdits() { return QSettings().value(afterEditsSetting, true).toBool(); }

void setChecksAfterEdits(bool checks) { QSettings().setValue(afterEditsSetting, checks); }

bool CheckBudget::allows(std::int64_t ticksTried) const {
    return ticksTried < ticksForCheck && stopwatch_.elapsed() < timeForCheck;
}

Verdict quickVerdict(const sim::World& world, const std::vector<Replay>& likely, FunctionRef<bool()> cancelled) {
    std::optional<Verdict> confirmed;
    for (const Replay& replay : likely)
        if (!confirmed) confirmed = confirmSolution(world, replay, [&] { return !cancelled(); });
    Verdict verdict = confirmed ? *confirmed : searchBriefly(world, false, cancelled);
    verdict.jumps.clear();
    return verdict;
}

std::optional<Replay> quickNaturalWay(const sim::World& world, FunctionRef<bool()> cancelled) {
    Verdict verdict = searchBriefly(world, true, cancelled);
    return verdict.outcome == Outcome::solved ? std::optional(std::move(verdict.replay)) : std::nullopt;
}

}  // namespace ledge
