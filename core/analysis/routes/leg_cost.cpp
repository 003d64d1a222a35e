#include "analysis/routes/leg_cost.h"

#include <algorithm>
#include <cmath>

namespace ledge::routes {
namespace {

constexpr double cautiousJitter = 0.07;  // s, a little over what is reported of people
constexpr double costOfFailing = 30;     // so a window of 0.3 s costs as much as one jump more
constexpr double costOfTightJump = 20;
constexpr double costOfHaste = 1.5;  // of ending where the hero must act at once

constexpr double costOfChange = 0.1;
constexpr double costOfTurn = 0.8;
constexpr double costOfStop = 0.3;
constexpr double costOfSuddenStop = 0.6;  // more: it leaves the hero wherever it has landed, which is often at an edge

}  // namespace

double riskOf(const Planning& planning, const Hold& hold) {
    return -costOfFailing * std::log(hold.chanceWith(cautiousJitter * planning.world.settings().tickRate));
}

double riskOf(const Planning& planning, const Leg& leg) {
    double risk = leg.isSound ? 0 : costOfHaste;
    for (std::size_t index = 0; index < leg.holds.size(); ++index) {
        const Hold& hold = leg.holds[index];
        risk += riskOf(planning, hold);
        if (leg.jumpsAfter(index) && planning.world.secondsAt(hold.window()) < planning.window) risk += costOfTightJump;
    }
    return risk;
}

double effortOf(const Planning& planning, const Leg& leg) {
    const int waitTicks = leg.holds.empty() && leg.last == Buttons{} ? leg.lastTicks : leg.waitTicks();
    double cost = planning.world.secondsAt(leg.ticks()) - (1 - costOfWaiting) * planning.world.secondsAt(waitTicks);
    for (std::size_t hold = 0; hold < leg.holds.size(); ++hold) {
        cost += leg.jumpsAfter(hold) || leg.dashesAfter(hold) ? costOfJump : costOfChange;
        const Buttons held = leg.holds[hold].buttons;
        if ((held.left && leg.after(hold).right) || (held.right && leg.after(hold).left)) cost += costOfTurn;
    }
    if (leg.ending != Ending::stop) return cost;
    return cost + costOfStop + (leg.ticks() - leg.lastTicks <= 1 ? costOfSuddenStop : 0);
}

double leastCostOf(const Planning& planning, const Draft& draft) {
    // What is pressed in flight may yet be simplified, and may then leave more room too.
    const double effort =
        std::min(effortOf(planning, draft.leg), planning.world.secondsAt(draft.leg.ticks()) + 2 * costOfJump);
    if (!draft.widestWindow || draft.leg.holds.size() > draft.firstHoldOfFlight) return effort;
    return effort + riskOf(planning, Hold{.early = *draft.widestWindow / 2, .late = *draft.widestWindow / 2});
}

}  // namespace ledge::routes
