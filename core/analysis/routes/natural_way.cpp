#include "analysis/routes/natural_way.h"

#include <algorithm>
#include <utility>

#include "analysis/routes/leg_cost.h"
#include "analysis/routes/planner.h"
#include "sim/pose.h"

namespace ledge::routes {
namespace {

constexpr std::int64_t ticksForRoute = 1'900'000;
constexpr std::int64_t ticksForWindow = 100'000'000;  // where the answer to a question depends on every jump
constexpr int mostDetours = 3;
constexpr std::int64_t ticksOfLongRoute = 500'000;  // each detour plans all of it again
constexpr double hardRisk = 7;                      // that of a window of about 0.17 s: see leg_cost.h

/// Where a leg ends, on a body as it lies at home.
struct Landing {
    sim::BodyId on = sim::BodyId::none;
    Vec2 feet;
};

Vec2 feetAtHome(const sim::World& world, const sim::State& state) {
    return sim::poseOf(world, state, *world.find(state.hero.on)).undo(state.hero.feet);
}

struct Route {
    std::vector<Leg> legs;
    double risk = 0;
    std::optional<Landing> hardest = {};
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
    sim::State state = origin;
    double worst = hardRisk;
    for (const Leg& leg : route.legs) {
        planning.player.play(state, leg);
        const double risk = riskOf(planning, leg);
        route.risk += risk;
        if (risk <= worst || state.hero.isInAir()) continue;
        worst = risk;
        route.hardest = Landing{state.hero.on, feetAtHome(world, state)};
    }
    return route;
}

}  // namespace

std::optional<Replay> naturalWay(const sim::World& world, const sim::State& origin, const Replay& way,
                                 const WayWishes& wishes, WorkWatcher goOn) {
    Planning planning(world, wishes.window, goOn);
    std::optional<Route> best = routeAlong(world, origin, way, wishes.window, planning.stepper);
    if (!best) return std::nullopt;
    if (wishes.window <= 0 && planning.stepper.ticksTried() > ticksOfLongRoute) return replayOf(best->legs);

    // A hard jump only just arrives, so a way that lands nowhere near there does without it.
    std::vector<Landing> avoided;
    const auto isAvoided = [&](const Landing& landing) {
        return std::ranges::any_of(avoided, [&](const Landing& other) {
            return other.on == landing.on && distance(other.feet, landing.feet) < planning.places.jumpRange() / 3;
        });
    };
    const auto avoids = [&](const sim::State& state) {
        return !state.happened(EventType::landed) || state.hero.isInAir() ||
               !isAvoided({state.hero.on, feetAtHome(world, state)});
    };
    Planner planner(planning, origin);
    for (std::optional<Landing> hardest = best->hardest;
         hardest && !isAvoided(*hardest) && avoided.size() < mostDetours;) {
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
