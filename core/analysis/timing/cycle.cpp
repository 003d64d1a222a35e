#include "analysis/timing/cycle.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ledge {
namespace {

constexpr double longestCommonCycle = 60;  // s
constexpr double longestCycle = 600;       // s, even of one platform
constexpr double sampleWithNoCycle = 30;   // s
constexpr double cycleSlack = 1e-3;        // s by which two platforms may drift apart in a cycle
constexpr double restAfterOnce = 1;        // s

bool fitsInto(double period, double seconds) { return std::abs(std::remainder(seconds, period)) <= cycleSlack; }

}  // namespace

Cycle cycleOf(std::span<const sim::Body* const> bodies) {
    std::vector<double> periods;
    double once = 0;
    for (const sim::Body* body : bodies) {
        if (body->spin != 0) periods.push_back(360 / std::abs(body->spin));
        if (!body->mover || body->isTriggered() || body->mover->period() <= 0) continue;
        if (body->mover->repeats())
            periods.push_back(body->mover->period());
        else
            once = std::max(once, body->mover->period() + restAfterOnce);
    }
    if (periods.empty()) return {std::min(once, longestCycle), once == 0};

    const double longest = std::max(*std::max_element(periods.begin(), periods.end()), cycleSlack);
    for (int laps = 1; once == 0 && laps * longest <= (laps == 1 ? longestCycle : longestCommonCycle); ++laps) {
        const double seconds = laps * longest;
        if (std::all_of(periods.begin(), periods.end(), [seconds](double period) { return fitsInto(period, seconds); }))
            return {seconds, true};
    }
    return {std::clamp(once + longest, sampleWithNoCycle, longestCycle), false};
}

}  // namespace ledge
