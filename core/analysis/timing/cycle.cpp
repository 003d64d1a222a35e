#include "analysis/timing/cycle.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "analysis/ranges.h"
#include "sim/by_id.h"
#include "sim/while_paths.h"

namespace ledge {
namespace {

constexpr double longestCommonCycle = 60;  // s
constexpr double longestCycle = 600;       // s, even of one platform
constexpr double sampleWithNoCycle = 30;   // s
constexpr double cycleSlack = 1e-3;        // s by which two platforms may drift apart in a cycle
constexpr double restAfterOnce = 1;        // s

void addClockPeriods(const sim::World& world, std::span<const sim::CounterRange> condition,
                     std::vector<double>& periods) {
    const std::span clocks = world.clocks();
    for (const sim::CounterRange& range : condition)
        if (const sim::CompiledClock* clock = sim::findById(clocks, range.counter)) periods.push_back(clock->period);
}

void addOwnPeriods(const sim::World& world, const sim::Body& body, Periods& periods) {
    for (const double period : clockPeriodsOf(world, body)) periods.repeating.push_back(period);
    if (body.spin != 0) periods.repeating.push_back(360 / std::abs(body.spin));
    if (!body.mover || body.isTriggered() || body.mover->period() <= 0) return;
    periods.isIrregular = periods.isIrregular || runsOnClock(world, body);
    if (body.runsWhile && (body.runsWhile->turnsBack || runsOnClock(world, body))) return;
    if (body.mover->repeats() || (body.runsWhile && std::isinf(body.runsWhile->mostSeconds)))
        periods.repeating.push_back(body.mover->period());
    else
        periods.once = std::max(periods.once, body.mover->period());
}

}  // namespace

std::optional<double> Periods::common(double slack) const {
    if (repeating.empty()) return 0;
    const double longest = std::max(*std::max_element(repeating.begin(), repeating.end()), cycleSlack);
    for (int laps = 1; laps == 1 || laps * longest <= longestCommonCycle; ++laps) {
        const auto fits = [&](double period) { return std::abs(std::remainder(laps * longest, period)) <= slack; };
        if (std::all_of(repeating.begin(), repeating.end(), fits)) return laps * longest;
    }
    return std::nullopt;
}

std::vector<double> clockPeriodsOf(const sim::World& world, const sim::Body& body) {
    std::vector<double> periods;
    if (body.when) addClockPeriods(world, *body.when, periods);
    if (body.runsWhile) addClockPeriods(world, body.runsWhile->condition, periods);
    return periods;
}

bool runsOnClock(const sim::World& world, const sim::Body& body) {
    std::vector<double> periods;
    if (body.runsWhile) addClockPeriods(world, body.runsWhile->condition, periods);
    return !periods.empty();
}

Periods periodsOf(const sim::World& world, std::span<const sim::Body* const> bodies) {
    Periods periods;
    for (const sim::Body* body : bodies)
        for (const sim::Body* member : lineageOf(world, *body)) addOwnPeriods(world, *member, periods);
    return periods;
}

Cycle cycleOf(const sim::World& world, std::span<const sim::Body* const> bodies) {
    const Periods periods = periodsOf(world, bodies);
    const double once = periods.once > 0 ? periods.once + restAfterOnce : 0;
    if (periods.repeating.empty()) return {std::min(once, longestCycle), once == 0};

    const std::optional<double> common = periods.common(cycleSlack);
    if (once == 0 && !periods.isIrregular && common && *common <= longestCycle) return {*common, true};
    const double longest = *std::max_element(periods.repeating.begin(), periods.repeating.end());
    return {std::clamp(once + longest, sampleWithNoCycle, longestCycle), false};
}

}  // namespace ledge
