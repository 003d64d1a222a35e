#include "analysis/routes/natural_way.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "analysis/routes/leg_cost.h"
#include "analysis/routes/planner.h"

namespace ledge::routes {
namespace {

constexpr std::int64_t ticksForRoute = 1'900'000;
constexpr std::int64_t ticksForWindow = 100'000'000;  // where the answer to a question depends on every jump
constexpr int mostDetours = 3;
constexpr std::int64_t ticksBeforeLastDetour = 900'000;  // since each plans the whole route again
constexpr double hardWindow = 0.17;                      // s

/// In ticks.
int narrowestWindowOf(const Leg& leg) {
    return leg.holds.empty() ? std::numeric_limits<int>::max()
                             : std::ranges::min(leg.holds, {}, &Hold::window).window();
}

struct Route {
    std::vector<Leg> legs;
    double risk = 0;
    std::optional<Place> hardest = {};  // where the leg with the least room for error ends, if that is a hard one
};

std::optional<Route> routeAlong(const sim::World& world, const sim::State& origin, const Replay& way, double window,
                                Stepper& total) {
    std::int64_t counted = 0;
    const auto goOn = [&](std::int64_t ticksTried) {
        total.count(ticksTried - std::exchange(counted, ticksTried));
        return !total.isStopped();
    };
    Planning planning(world, window, goOn);
    planning.guide.add(origin, way);
    std::optional<std::vector<Leg>> legs =
        Planner(planning, origin).planRoute(window > 0 ? ticksForWindow : ticksForRoute);
    if (!legs || total.isStopped()) return std::nullopt;

    Route route{std::move(*legs)};
    double least = std::max(hardWindow, window) * world.settings().tickRate;
    for (const Leg& leg : route.legs) {
        route.risk += riskOf(planning, leg);
        if (leg.reachesGoal || narrowestWindowOf(leg) >= least) continue;
        least = narrowestWindowOf(leg);
        route.hardest = leg.to;
    }
    return route;
}

}  // namespace

std::optional<Replay> naturalWay(const sim::World& world, const sim::State& origin, const Replay& way,
                                 const WayWishes& wishes, WorkWatcher goOn) {
    Planning planning(world, wishes.window, goOn);
    std::optional<Route> best = routeAlong(world, origin, way, wishes.window, planning.stepper);
    if (!best) return std::nullopt;

    // A hard jump only just arrives, so a way that lands nowhere near there does without it.
    std::vector<Place> avoided;
    const auto isAvoided = [&](const Place& landing) {
        return std::ranges::any_of(avoided, [&](const Place& other) {
            return other.floor == landing.floor && distance(other.feet, landing.feet) < planning.places.jumpRange() / 3;
        });
    };
    const auto avoids = [&](const sim::State& state) {
        return !state.happened(EventType::landed) || !isAvoided(planning.places.placeOf(state));
    };
    const auto mayTryAnother = [&] {
        return avoided.size() < mostDetours &&
               (wishes.window > 0 || planning.stepper.ticksTried() < ticksBeforeLastDetour);
    };
    Planner planner(planning, origin);
    for (std::optional<Place> hardest = best->hardest; hardest && !isAvoided(*hardest) && mayTryAnother();) {
        avoided.push_back(*hardest);
        const std::optional<Replay> detour = planner.searchWay(avoids, wishes.ticksForDetour);
        std::optional<Route> other =
            detour ? routeAlong(world, origin, *detour, wishes.window, planning.stepper) : std::nullopt;
        if (!other) break;
        hardest = other->hardest;
        if (other->risk < best->risk) best = std::move(other);
    }
    return replayOf(best->legs);
}

}  // namespace ledge::routes
