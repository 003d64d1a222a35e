#include "analysis/routes/planner.h"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

#include "analysis/routes/leg_search.h"
#include "analysis/solver/search_portfolio.h"

namespace ledge::routes {
namespace {

constexpr std::int64_t ticksForPlan = 200'000;
constexpr int stagesInPlan = 8;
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

std::vector<Leg> Planner::plan(const sim::State& state, Foresight foresight) {
    LegSearchResult found = searchLegs(planning_, state, planning_.markOf(state), foresight);
    if (!found.legs.empty()) return std::move(found.legs);
    if (!found.retreat.empty() && !planning_.places.isRest(state)) return std::move(found.retreat);
    return learnWay(state, found.leastMark, foresight);
}

std::vector<Leg> Planner::planPast(const sim::State& state, double mark, Foresight foresight) {
    LegSearchResult found = searchLegs(planning_, state, mark, foresight);
    if (found.isComplete) return std::move(found.legs);
    mark = std::min(mark, found.leastMark);
    // The legs that were found are better than a search's, unless they lead nowhere.
    sim::State end = state;
    for (const Leg& leg : found.legs) planning_.player.play(end, leg);
    std::vector<Leg> rest = learnWay(end, mark, foresight);
    if (rest.empty()) return found.legs.empty() ? rest : learnWay(state, mark, foresight);
    std::ranges::move(rest, std::back_inserter(found.legs));
    return std::move(found.legs);
}

std::vector<Leg> Planner::learnWay(const sim::State& state, double mark, Foresight foresight) {
    const std::optional<Replay> way = searchPast(state, mark, foresight.ticks);
    if (!way) return {};
    planning_.guide.add(state, *way);
    LegSearchResult found = searchLegs(planning_, state, mark, {foresight.ticks / 2, foresight.stages});
    return found.isComplete ? std::move(found.legs) : legsOf(state, *way);
}

std::optional<std::vector<Leg>> Planner::planRoute(std::int64_t ticks) {
    struct Rest {
        sim::State state;
        std::size_t legs = 0;  // that lead there
    };
    std::vector<Leg> route;
    std::vector<Rest> rests{{origin_}};
    double mark = std::numeric_limits<double>::infinity();  // that the next plan must get past
    for (int setbacks = 0; !rests.back().state.finished;) {
        sim::State state = rests.back().state;
        mark = std::min(mark, planning_.markOf(state));
        std::vector<Leg> legs;
        if (planning_.stepper.ticksTried() < ticks)
            legs = planPast(state, mark, {ticksForPlan << setbacks, stagesInPlan});
        else if (const std::optional<Replay> rest = searchPast(state, 0, ticks))
            legs = planning_.player.legsOf(state, *rest);
        if (!legs.empty()) {
            for (const Leg& leg : legs) planning_.player.play(state, leg);
            std::ranges::move(legs, std::back_inserter(route));
            rests.push_back({state, route.size()});
            continue;
        }
        // The last rest was none after all.
        const bool isSpent = planning_.stepper.ticksTried() / 2 >= ticks;
        if (planning_.stepper.isStopped() || isSpent || ++setbacks > mostSetbacks) return std::nullopt;
        if (rests.size() > 1) rests.pop_back();
        route.resize(rests.back().legs);
    }
    return route;
}

/// Timed, but left as they are.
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

std::optional<Replay> Planner::searchPast(const sim::State& state, double mark, std::int64_t ticks) {
    // Walking on to the brink is no way past it.
    const double past = mark - planning_.places.jumpRange() / 2;
    const auto isPast = [&](const sim::State& now) {
        return past > 0 && !now.hero.isInAir() && now.tick > state.tick && planning_.markOf(now) < past &&
               planning_.places.isRest(now);
    };
    solver::SearchPortfolio portfolio(planning_.world, state, maps().goalDistance, maps().coverage, bytesForSearch,
                                      isPast);
    return wayBy(portfolio, planning_.stepper, ticks);
}

}  // namespace ledge::routes
