#include "sim/while_paths.h"

#include <unordered_set>

#include "geometry/hasher.h"
#include "sim/by_id.h"
#include "sim/presence.h"

namespace ledge::sim {
namespace {

double mostTicksOf(const World& world, const WhileRule& rule) { return rule.mostSeconds * world.settings().tickRate; }

/// Had the condition been as it is now ever since the respawn.
double usualTicks(const World& world, const State& state, const WhileRule& rule) {
    if (!holds(world, state, rule.condition)) return 0;
    const double most = mostTicksOf(world, rule);
    return rule.turnsBack ? most : std::min(most, static_cast<double>(state.tick - state.respawnTick));
}

/// Gives an entry to each rule whose condition has just changed.
void addRunsJustChanged(const Tick& tick, const WhileRules& rules) {
    auto& runs = tick.state.whileRuns;
    const std::size_t known = runs.size();
    rules.forEachAffected(tick.world, tick.before, tick.state, [&](const WhileRule& rule) {
        if (findById(tick.before.whileRuns, rule.id) == nullptr)
            runs.append({rule.id, usualTicks(tick.world, tick.before, rule)});
    });
    if (runs.size() == known) return;
    sortById(runs);
    runs.truncate(static_cast<std::size_t>(std::unique(runs.begin(), runs.end()) - runs.begin()));
}

}  // namespace

WhileRule::WhileRule(const RunRule& rule)
    : condition(rangesOf(rule.condition)), mostSeconds(rule.mostSeconds), turnsBack(rule.turnsBack) {
    Hasher hasher;
    hasher.add(mostSeconds, turnsBack);
    for (const CounterRange& range : condition) hasher.add(range.counter, range.least, range.most);
    id = WhileId{hasher.result()};
}

WhileRules::WhileRules(const World& world) {
    std::unordered_set<WhileId> known;
    world.forEachBody([&](const Body& body) {
        if (body.runsWhile && known.insert(body.runsWhile->id).second) rules_.push_back(*body.runsWhile);
    });
    sortById(rules_);
    std::vector<CounterReaders::Reading> readings;
    for (std::uint32_t i = 0; i < rules_.size(); ++i)
        for (const CounterRange& range : rules_[i].condition) readings.emplace_back(range.counter, i);
    readers_ = CounterReaders(world, std::move(readings));
}

const WhileRule* WhileRules::find(WhileId id) const { return findById(rules_, id); }

void WhileRules::forEachAffected(const World& world, const State& before, const State& after,
                                 FunctionRef<void(const WhileRule&)> visit) const {
    readers_.forEachAffected(world, before, after, [&](std::uint32_t i) { visit(rules_[i]); });
}

double secondsRun(const World& world, const State& state, const WhileRule& rule) {
    const WhileRun* run = findById(state.whileRuns, rule.id);
    const double ticks = run != nullptr ? run->ticks : usualTicks(world, state, rule);
    return ticks < mostTicksOf(world, rule) ? ticks / world.settings().tickRate : rule.mostSeconds;
}

void runWhilePaths(const Tick& tick) {
    const WhileRules* rules = tick.world.whileRules();
    if (rules == nullptr) return;
    addRunsJustChanged(tick, *rules);
    auto& runs = tick.state.whileRuns;
    for (WhileRun& run : runs) {
        const WhileRule& rule = *rules->find(run.id);
        const double otherwise = rule.turnsBack ? -1 : 0;
        run.ticks += holds(tick.world, tick.state, rule.condition) ? 1 : otherwise;
        run.ticks = std::clamp(run.ticks, 0.0, mostTicksOf(tick.world, rule));
    }
    runs.eraseIf([&](WhileRun run) { return run.ticks == usualTicks(tick.world, tick.state, *rules->find(run.id)); });
}

void adaptWhilePaths(const World& edited, State& state) {
    const WhileRules* rules = edited.whileRules();
    state.whileRuns.eraseIf([&](WhileRun run) { return rules == nullptr || rules->find(run.id) == nullptr; });
}

}  // namespace ledge::sim
