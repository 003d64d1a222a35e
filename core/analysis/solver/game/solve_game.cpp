#include "analysis/solver/game/solve_game.h"

#include <algorithm>

#include "analysis/solver/game/route_proof.h"
#include "analysis/solver/game/route_search.h"

namespace ledge {
namespace {

using namespace solver;

struct Routing {
    Outcome outcome = Outcome::unknown;
    std::vector<Stay> route = {};
    std::optional<Setback> setback = {};
};

/// One round of the searches and the proof, the cheapest first.
Routing findRoute(const GameMap& map, const Destination& destination, Passages& passages) {
    Routing routing;
    const auto finds = [&](Haul haul) {
        if (haul != Haul::none && (map.counters().empty() || passages.isStopped())) return false;
        RouteSearch search(map, destination, passages, haul);
        routing.route = search.run();
        if (const std::optional<Setback>& setback = search.setback()) keepFurthest(routing.setback, *setback);
        return !routing.route.empty();
    };
    if (!finds(Haul::none) && !finds(Haul::most)) {
        if (RouteProof proof(map, destination, passages); proof.run())
            return {Outcome::unreachable, {}, proof.setback()};
        finds(Haul::varied);
    }
    routing.outcome = routing.route.empty() ? Outcome::unknown : Outcome::solved;
    return routing;
}

Reason whyUnknown(const Passages& passages, const Verdict& stuck) {
    if (passages.isStopped()) return Reason::stopped;
    return stuck.outcome == Outcome::unknown && stuck.reason != Reason::none ? stuck.reason : Reason::counters;
}

/// One tick lies between two stays, on which the hero arrives.
Replay replayOfRoute(const std::vector<Stay>& route) {
    Replay whole;
    for (const Stay& stay : route) {
        whole.append({}, stay.firstTick - whole.ticks());
        for (const Replay::Hold& hold : stay.way.replay.holds())
            whole.append(hold.buttons, stay.firstTick + hold.until - whole.ticks());
    }
    return whole;
}

bool finishesGame(const sim::Game& game, const Replay& replay) {
    sim::GameState now = sim::start(game);
    while (now.tick() < replay.ticks()) sim::step(game, now, replay.at(now.tick()));
    return sim::isFinished(game, now) && now.state.deaths == 0;
}

GameVerdict verdictWithNoEnd(const GameMap& map) {
    GameVerdict verdict{.outcome = Outcome::unreachable, .reason = Reason::noGoal};
    for (std::size_t level = 0; level < map.levelCount() && !verdict.stuckIn; ++level)
        if (map.exitsOf(level).empty() && (level == 0 || map.leadsTo(0, level))) verdict.stuckIn = level;
    verdict.stuck = {Outcome::unreachable, Reason::noGoal};
    return verdict;
}

/// The verdict that all the arrivals at an entrance share, or else `unknown`.
Verdict verdictOfEntrance(const GameMap& map, Passages& passages, sim::Entrance entrance, const Aim& aim) {
    if (aim.goals.empty()) return {Outcome::unreachable, Reason::noGoal};
    const auto arrivals = everyArrival(map, entrance, map.supplyBefore(entrance.level));
    if (!arrivals)
        return passages.isAlwaysOutOfReach(entrance, aim.goals) ? Verdict{Outcome::unreachable}
                                                                : Verdict{Outcome::unknown, Reason::counters};
    const Verdict& first = passages.find(arrivals->front(), aim);
    const bool isShared = std::ranges::all_of(
        *arrivals, [&](const Arrival& arrival) { return passages.find(arrival, aim).outcome == first.outcome; });
    return isShared ? first : Verdict{Outcome::unknown, Reason::counters};
}

/// Looks at no other level.
LevelVerdict solveApart(const GameMap& map, const Destination& destination, Passages& passages, std::size_t level) {
    LevelVerdict result{{Outcome::unreachable, Reason::noGoal}, {level}};
    for (const sim::Entrance entrance : map.entrancesOf(level)) {
        Verdict verdict = verdictOfEntrance(map, passages, entrance, {destination.lastGoalsFrom(entrance)});
        if (verdict.outcome == Outcome::solved) return {std::move(verdict), entrance};
        const bool tellsMore = verdict.outcome == Outcome::unknown ? result.verdict.reason != Reason::counters
                                                                   : result.verdict.reason == Reason::noGoal;
        if (tellsMore) result = {std::move(verdict), entrance};
    }
    return result;
}

LevelVerdict solveWithin(const GameMap& map, Passages& passages, std::size_t level, WayBack wayBack) {
    const Destination destination(map, level, wayBack);
    LevelVerdict result;
    do {
        result = solveApart(map, destination, passages, level);
        if (result.verdict.outcome != Outcome::unknown) return result;
        if (result.verdict.reason != Reason::counters || !destination.distanceFrom(0)) continue;

        const Routing routing = findRoute(map, destination, passages);
        if (routing.outcome == Outcome::solved) return {routing.route.back().way, routing.route.back().entrance};
        // That the hero never gets to the level says nothing against the level.
        if (routing.outcome == Outcome::unreachable && routing.setback && routing.setback->level == level)
            return {routing.setback->verdict, result.entrance};
    } while (passages.nextRound());
    result.verdict.reason = whyUnknown(passages, result.verdict);
    return result;
}

}  // namespace

GameVerdict solveGame(const sim::Game& game, GameWatcher goOn) {
    const GameMap map(game);
    const Destination end(map);
    const std::optional<std::size_t> links = end.distanceFrom(0);
    if (!links) return verdictWithNoEnd(map);

    double share = 0;
    const auto watch = [&](GameProgress progress) {
        const double left = static_cast<double>(end.distanceFrom(progress.level).value_or(*links) + 1);
        share = std::max(share, 1 - (left - progress.search.share) / static_cast<double>(*links + 1));
        progress.share = share;
        return goOn(progress);
    };
    Passages passages(game, watch);
    Routing routing = findRoute(map, end, passages);
    while (routing.outcome == Outcome::unknown && passages.nextRound()) routing = findRoute(map, end, passages);

    GameVerdict verdict{.outcome = routing.outcome, .ticksTried = passages.ticksTried()};
    if (routing.outcome == Outcome::solved) {
        verdict.replay = replayOfRoute(routing.route);
        verdict.stays = std::move(routing.route);
        if (finishesGame(game, verdict.replay)) return verdict;
        return {.reason = Reason::unmodelled, .stuckIn = verdict.stays.back().entrance.level};
    }
    const Setback setback = routing.setback.value_or(Setback());
    verdict.stuckIn = setback.level;
    verdict.stuck = setback.verdict;
    if (verdict.outcome == Outcome::unknown) verdict.reason = whyUnknown(passages, verdict.stuck);
    return verdict;
}

LevelVerdict solveLevelOf(const sim::Game& game, std::size_t level, GameWatcher goOn) {
    const auto watch = [&](GameProgress progress) {
        progress.share = progress.level == level ? progress.search.share : 0;
        return goOn(progress);
    };
    const GameMap map(game);
    Passages passages(game, watch);
    LevelVerdict result = solveWithin(map, passages, level, WayBack::ignored);

    const std::vector<sim::BodyId> goals = Destination(map, level, WayBack::counts).lastGoalsFrom({level});
    const auto isGoalToo = [&](sim::Entrance entrance) { return std::ranges::count(goals, entrance.arrival) > 0; };
    if (result.verdict.outcome == Outcome::unreachable && std::ranges::any_of(map.entrancesOf(level), isGoalToo)) {
        result = solveWithin(map, passages, level, WayBack::counts);
        result.leadsOnlyBack = result.verdict.outcome == Outcome::solved && goals.size() > 1;
    }
    result.verdict.ticksTried = passages.ticksTried();
    return result;
}

}  // namespace ledge
