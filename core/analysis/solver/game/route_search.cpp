#include "analysis/solver/game/route_search.h"

#include <algorithm>
#include <limits>

#include "analysis/solver/key.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

// How many arrivals a search keeps in the first round, and in any.
constexpr std::size_t nodesForAnyGame = 200;
constexpr std::size_t nodesForEachLevel = 4;
constexpr std::size_t mostRouteNodes = 30'000;

/// The most that the hero can still add to the counter in that visit.
std::int64_t supplyLeft(const CounterUse& use, const sim::State& arrived) {
    std::int64_t left = use.supply();
    for (const auto& [pickup, amount] : use.pickups) left -= arrived.gone.contains(pickup) ? amount : 0;
    return left;
}

}  // namespace

RouteSearch::RouteSearch(const GameMap& map, const Destination& destination, Passages& passages, Haul haul)
    : map_(map), destination_(destination), passages_(passages), haul_(haul) {}

std::vector<Stay> RouteSearch::run() {
    const std::size_t allowance =
        (nodesForAnyGame + nodesForEachLevel * map_.levelCount()) * static_cast<std::size_t>(passages_.effort());
    add({sim::start(map_.game())});
    while (!tasks_.empty() && nodes_.size() < std::min(allowance, mostRouteNodes)) {
        const Task task = std::move(tasks_.back());
        tasks_.pop_back();
        std::vector<Node> ways = waysThrough(task);
        if (!task.exit.to && !ways.empty()) return routeTo(ways.back());
        for (Node& way : ways) add(std::move(way));
        if (!passages_.goOn(nodes_[task.node].now.visit.level)) break;
    }
    if (!tasks_.empty() && allowance < mostRouteNodes) passages_.cutShort();
    return {};
}

void RouteSearch::add(Node node) {
    if (!seen_.insert(keyOf(node.now)).second) return;
    const std::vector<Exit> exits = destination_.exitsFrom({node.now.visit.level, node.now.state.arrival});
    for (auto exit = exits.rbegin(); exit != exits.rend(); ++exit) tasks_.push_back({nodes_.size(), *exit});
    nodes_.push_back(std::move(node));
}

/// Arrivals with the same key have the same future.
std::uint64_t RouteSearch::keyOf(const sim::GameState& now) const {
    const std::size_t level = now.visit.level;
    Key key = Key().add(level, now.state.arrival);
    for (std::size_t counter = 0; counter < map_.counters().size(); ++counter) {
        const std::int64_t enough = map_.enoughFrom(level, counter);
        const sim::Counter brought = now.state.counters[map_.counters()[counter].id];
        key.add(std::min(brought.value, enough), enough > 0 ? brought.ticksLeft : 0);
        if (!now.visit.gone) continue;
        for (const sim::StaysGone gone : *now.visit.gone) {
            const CounterUse& use = map_.useOf(gone.level, counter);
            const bool isOfCounter =
                use.pickups.contains(gone.body) || std::ranges::binary_search(use.locks, gone.body);
            const bool isAhead = gone.level == level || map_.leadsTo(level, gone.level);
            if (isOfCounter && isAhead && (enough > 0 || map_.isNeeded(gone.level, gone.body)))
                key.add(gone.level, gone.body);
        }
    }
    return key.value();
}

/// The most promising is last.
std::vector<RouteSearch::Node> RouteSearch::waysThrough(const Task& task) {
    const std::optional<Node> plain = take(task, {task.exit.goals});
    if (!plain) return {};
    std::vector<Node> ways{*plain};
    if (!task.exit.to || haul_ == Haul::none) return ways;
    if (haul_ == Haul::varied) addVariedWays(task, *plain, ways);
    ways.push_back(richest(task, {task.exit.goals}, *plain, 0));
    return ways;
}

void RouteSearch::addVariedWays(const Task& task, const Node& plain, std::vector<Node>& ways) {
    const auto addWith = [&](const Aim& aim) {
        if (const std::optional<Node> way = take(task, aim)) {
            ways.push_back(*way);
            ways.push_back(richest(task, aim, *way, 0));
        }
    };
    Aim allLow{task.exit.goals};
    for (std::size_t counter = 0; counter < map_.counters().size(); ++counter) {
        if (!map_.useOf(nodes_[task.node].now.visit.level, counter).isWritten()) continue;
        ways.push_back(richest(task, {task.exit.goals}, plain, counter));

        const sim::CounterId id = map_.counters()[counter].id;
        const std::int64_t unseen = unseenOf(task, id);
        const std::set<std::int64_t> ceilings = map_.ceilingsFrom(plain.now.visit.level, counter);
        const auto lowest = ceilings.lower_bound(unseen);
        if (lowest != ceilings.end()) allLow.demands.push_back({id, 0, *lowest - unseen});
        for (auto ceiling = lowest; ceiling != ceilings.end(); ++ceiling)
            addWith({task.exit.goals, {{id, 0, *ceiling - unseen}}});
    }
    if (allLow.demands.size() > 1) addWith(allLow);
}

/// How much of the counter the hero has brought that the search of the level is not told of.
std::int64_t RouteSearch::unseenOf(const Task& task, sim::CounterId counter) const {
    const Arrival arrival = arrivalOf(nodes_[task.node].now);
    return arrival.valueOf(counter) - simplified(map_, arrival).valueOf(counter);
}

/// Gets as much as it can of one counter after another, and gives up none of an earlier one. `best` meets the aim.
RouteSearch::Node RouteSearch::richest(const Task& task, Aim aim, Node best, std::size_t firstCounter) {
    const std::size_t count = map_.counters().size();
    for (std::size_t turn = 0; turn < count; ++turn) {
        const std::size_t counter = (firstCounter + turn) % count;
        if (std::ranges::count(aim.demands, map_.counters()[counter].id, &sim::CounterRange::counter) == 0)
            raise(task, counter, aim, best);
    }
    return best;
}

/// Asks for all that can be of use, and bisects if that fails. What it gets becomes a part of the aim.
void RouteSearch::raise(const Task& task, std::size_t counter, Aim& aim, Node& best) {
    const sim::GameState& arrived = nodes_[task.node].now;
    const CounterUse& use = map_.useOf(arrived.visit.level, counter);
    if (!use.isWritten()) return;
    const sim::CounterId id = map_.counters()[counter].id;
    const std::int64_t brought = arrived.state.counters[id].value;
    const std::int64_t unseen = unseenOf(task, id);
    const auto demanding = [&](std::int64_t least) {
        Aim more = aim;
        if (least > unseen) more.demands.push_back({id, least - unseen, std::numeric_limits<std::int64_t>::max()});
        return more;
    };

    std::int64_t got = best.now.state.counters[id].value;
    std::int64_t most =
        std::min(brought + supplyLeft(use, arrived.state), map_.enoughFrom(best.now.visit.level, counter));
    for (std::int64_t asked = most; got < most; asked = (got + most + 1) / 2) {
        std::optional<Node> way = take(task, demanding(asked));
        if (way && way->now.state.counters[id].value >= asked) {
            best = std::move(*way);
            got = best.now.state.counters[id].value;
        } else {
            most = asked - 1;
        }
    }
    aim = demanding(std::min(got, most));
}

std::optional<RouteSearch::Node> RouteSearch::take(const Task& task, const Aim& aim) {
    const Arrival arrival = arrivalOf(nodes_[task.node].now);
    const Verdict* verdict = &passages_.find(simplified(map_, arrival), aim);
    std::optional<Node> next = play(task, *verdict);
    if (!next && verdict->outcome == Outcome::solved) {
        // A pickup that is gone can change how a tick is cut into substeps, and so spoil a way with no margin at all.
        verdict = &passages_.find(arrival, aim);
        next = play(task, *verdict);
    }
    if (const std::size_t level = arrival.entrance.level; verdict->outcome != Outcome::solved && aim.demands.empty())
        keepFurthest(setback_, {level, destination_.distanceFrom(level).value_or(0), *verdict});
    return next;
}

/// None unless it leaves by the task's exit in the game itself.
std::optional<RouteSearch::Node> RouteSearch::play(const Task& task, const Verdict& way) const {
    if (way.outcome != Outcome::solved) return std::nullopt;
    sim::GameState now = nodes_[task.node].now;
    Stay stay{.entrance = {now.visit.level, now.state.arrival}, .firstTick = now.tick(), .way = way};
    while (!now.state.finished && now.state.tick < way.replay.ticks())
        sim::step(map_.game(), now, way.replay.at(now.state.tick));
    stay.goal = sim::goalReached(now.state);
    if (now.state.deaths > 0 || std::ranges::count(task.exit.goals, stay.goal) == 0) return std::nullopt;
    stay.way.replay.truncate(now.state.tick);
    if (task.exit.to) sim::step(map_.game(), now, {});
    return Node{std::move(now), task.node, std::move(stay)};
}

std::vector<Stay> RouteSearch::routeTo(const Node& last) const {
    std::vector<Stay> route{last.stay};
    for (std::size_t node = last.before; node != 0; node = nodes_[node].before) route.push_back(nodes_[node].stay);
    std::reverse(route.begin(), route.end());
    return route;
}

}  // namespace ledge::solver
