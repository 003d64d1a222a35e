#include "analysis/routes/planner.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "analysis/routes/leg_search.h"
#include "analysis/solver/search_portfolio.h"

namespace ledge::routes {
namespace {

constexpr std::int64_t ticksForPlan = 300'000;
constexpr std::int64_t ticksInSearchTurn = 500;
constexpr std::size_t bytesForSearch = 100'000'000;
constexpr int mostSetbacks = 4;

template <typename Searcher>
std::optional<Replay> wayBy(Searcher& searcher, Stepper& stepper, std::int64_t ticks) {
    const std::int64_t end = stepper.ticksTried() + ticks;
    while (stepper.ticksTried() < end && !stepper.isStopped() && !searcher.isExhausted()) {
        stepper.count(std::max<std::int64_t>(1, searcher.advance(ticksInSearchTurn)));
        if (std::optional<Replay> way = searcher.takeWay()) return way;
    }
    return std::nullopt;
}

}  // namespace

struct Planner::SearchMaps {
    SearchMaps(const sim::World& world, const sim::State& origin)
        : grid(solver::heroGridOf(world, origin)),
          goalDistance(world, grid, origin.hero.feet),
          coverage(goalDistance, origin.hero.feet) {}

    solver::FeetGrid grid;
    solver::GoalDistance goalDistance;
    solver::Coverage coverage;
};

Planner::Planner(Planning& planning, const sim::State& origin) : planning_(planning), origin_(origin) {}

Planner::~Planner() = default;

std::optional<std::vector<Leg>> Planner::plan(const sim::State& state, std::int64_t ticks, double mark) {
    LegSearchResult found = searchLegs(planning_, state, std::min(mark, markOf(state)), ticks);
    if (found.legs) return std::move(found.legs);

    const std::optional<Replay> way = searchPast(state, std::min(mark, found.leastMark), ticks);
    if (!way) return std::nullopt;
    planning_.guide.add(state, *way);
    found = searchLegs(planning_, state, std::min(mark, found.leastMark), ticks / 2);
    return found.legs ? std::move(found.legs) : legsOf(state, *way);
}

std::optional<std::vector<Leg>> Planner::planRoute() {
    struct Rest {
        sim::State state;
        std::size_t legs = 0;  // that lead there
    };
    std::vector<Leg> route;
    std::vector<Rest> rests{{origin_}};
    double mark = std::numeric_limits<double>::infinity();  // that the next plan must get past
    for (int setbacks = 0; !rests.back().state.finished;) {
        sim::State state = rests.back().state;
        mark = std::min(mark, markOf(state));
        std::optional<std::vector<Leg>> legs = plan(state, ticksForPlan << setbacks, mark);
        if (legs) {
            for (const Leg& leg : *legs) planning_.player.play(state, leg);
            std::ranges::move(*legs, std::back_inserter(route));
            rests.push_back({state, route.size()});
            continue;
        }
        // The last rest was none after all.
        if (planning_.stepper.isStopped() || ++setbacks > mostSetbacks) return std::nullopt;
        if (rests.size() > 1) rests.pop_back();
        route.resize(rests.back().legs);
    }
    return route;
}

std::vector<Leg> Planner::legsOf(const sim::State& start, const Replay& way) {
    std::vector<Leg> legs = planning_.player.legsOf(start, way);
    sim::State state = start;
    for (Leg& leg : legs) {
        planning_.timer.measure(state, leg);
        planning_.player.play(state, leg);
    }
    return legs;
}

std::optional<Replay> Planner::searchWay(solver::StateTest admits, std::int64_t ticks) {
    solver::Search search(planning_.world, origin_, maps().goalDistance, maps().coverage,
                          {.admits = std::move(admits)});
    return wayBy(search, planning_.stepper, ticks);
}

Planner::SearchMaps& Planner::maps() {
    if (!maps_) maps_ = std::make_unique<SearchMaps>(planning_.world, origin_);
    return *maps_;
}

/// Infinite off the known ways.
double Planner::markOf(const sim::State& state) const {
    const std::optional<Bearing> bearing = planning_.guide.bearingOf(planning_.places.placeOf(state));
    return bearing && bearing->mark ? *bearing->mark : std::numeric_limits<double>::infinity();
}

std::optional<Replay> Planner::searchPast(const sim::State& state, double mark, std::int64_t ticks) {
    // Walking on to the brink is no way past it.
    const double past = mark - planning_.places.jumpRange() / 2;
    const auto isPast = [&](const sim::State& now) {
        return !now.hero.isInAir() && now.tick > state.tick && markOf(now) < past && planning_.places.isRest(now);
    };
    solver::SearchPortfolio portfolio(planning_.world, state, maps().goalDistance, maps().coverage, bytesForSearch,
                                      isPast);
    return wayBy(portfolio, planning_.stepper, ticks);
}

}  // namespace ledge::routes
