#include "analysis/solver/game/passages.h"

#include <tuple>

#include "analysis/ranges.h"
#include "analysis/solver/key.h"
#include "sim/hero/life.h"
#include "sim/pose.h"

namespace ledge::solver {
namespace {

constexpr std::int64_t ticksInFirstRound = 2'000'000;  // for each passage
constexpr std::int64_t growthOfEffort = 4;
constexpr double arrivalMargin = 1;  // px

std::uint64_t hashOfPassage(const Arrival& arrival, const Aim& aim) {
    Key key;
    key.add(arrival.entrance.level, arrival.entrance.arrival, arrival.counters.size(), arrival.gone.size());
    for (const sim::Counter& counter : arrival.counters) key.add(counter.id, counter.value, counter.ticksLeft);
    for (const sim::BodyId body : arrival.gone) key.add(body);
    key.add(aim.goals.size());
    for (const sim::BodyId goal : aim.goals) key.add(goal);
    for (const sim::CounterRange& range : aim.demands) key.add(range.counter, range.least, range.most);
    return key.value();
}

/// Whether the hero and all else start in the same places, whatever the counters are.
bool startsAlike(const sim::World& world, const sim::State& start) {
    if (world.startingProps() != nullptr || world.whileRules() != nullptr) return false;
    if (distance(start.hero.feet, sim::respawnPointOf(world, start)) > arrivalMargin) return false;
    const Rect near = grown(sim::heroBox(world.hero(), start.hero.feet), 2 * arrivalMargin);
    bool isAlike = true;
    world.forEachPartReaching(
        near, [&](const sim::Body& body) { isAlike = isAlike && !(body.isSurface() && body.isConditional); });
    return isAlike;
}

}  // namespace

const Verdict& Passages::find(const Arrival& arrival, const Aim& aim) {
    Known& known = known_[hashOfPassage(arrival, aim)];
    const bool isOpen = known.effort == 0 || (known.verdict.reason == Reason::stopped && known.effort < effort_);
    if (isOpen) known = {search(arrival, aim), effort_};
    if (known.verdict.reason == Reason::stopped) cutShort();
    return known.verdict;
}

Verdict Passages::search(const Arrival& arrival, const Aim& aim) {
    const std::size_t level = arrival.entrance.level;
    if (!goOn(level)) return {Outcome::unknown, Reason::stopped};
    const auto watch = [&](const SolveProgress& progress) {
        // One that has found a way gets longer, to measure its slack.
        const std::int64_t allowance = ticksInFirstRound * effort_ * (progress.share < 1 ? 1 : 2);
        return goOn(level, progress) && progress.ticksTried < allowance;
    };
    Verdict verdict = solve(aimedAt(game_.world(level), aim), startOf(game_, arrival), watch);
    ticksTried_ += verdict.ticksTried;
    return verdict;
}

bool Passages::isAlwaysOutOfReach(sim::Entrance entrance, const std::vector<sim::BodyId>& goals) const {
    const sim::World& world = game_.world(entrance.level);
    const sim::State start = startOf(game_, {entrance});
    return !isStopped_ && startsAlike(world, start) && isOutOfReach(aimedAt(world, {goals}), start);
}

bool Passages::goOn(std::size_t level, const SolveProgress& search) {
    isStopped_ =
        isStopped_ || !goOn_({.level = level, .search = search, .ticksTried = ticksTried_ + search.ticksTried});
    return !isStopped_;
}

bool Passages::nextRound() {
    if (isStopped_ || !wasCutShort_) return false;
    wasCutShort_ = false;
    effort_ *= growthOfEffort;
    return true;
}

void keepFurthest(std::optional<Setback>& furthest, const Setback& other) {
    const auto rankOf = [](const Setback& setback) {
        return std::tuple(setback.verdict.outcome != Outcome::unknown, setback.distance);
    };
    if (!furthest || rankOf(other) <= rankOf(*furthest)) furthest = other;
}

}  // namespace ledge::solver
