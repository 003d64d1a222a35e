#include "analysis/routes/leg_search.h"

#include <algorithm>
#include <array>
#include <deque>
#include <variant>

#include "analysis/routes/departure.h"
#include "analysis/routes/leg_cost.h"
#include "analysis/routes/stage_queue.h"
#include "sim/pose.h"

namespace ledge::routes {
namespace {

// As in leg_cost.h
constexpr double costOfGoingBack = 3;
constexpr double costOfWaitingElsewhere = 2.5;
constexpr double slightCost = 1;
constexpr double easyRisk = 4;
constexpr std::size_t connectionsOfLongWay = 60;

constexpr double secondsOfRespite = 1.5;         // that a retreat must give
constexpr std::int64_t ticksForBetter = 25'000;  // than a way through a stage that has been found

/// What puts off trying an effort at once, and after a wait.
double costOf(Effort effort, bool hasWaited) {
    constexpr std::array atOnce{0.0, costOfJump, costOfJump + 0.4, costOfJump + 2.5};
    constexpr std::array later{0.0, costOfJump, costOfJump + 2, costOfJump + 3};
    return (hasWaited ? later : atOnce)[static_cast<std::size_t>(effort)];
}

/// Where a chain of legs has led.
struct Node {
    Node* parent = nullptr;
    Leg leg = {};  // from there
    sim::State state;
    Bearing bearing;
    Stage* stage = nullptr;
    double cost = 0;             // within the stage, less the running time that it has gained
    double costOfWait = 0;       // more, for each leg from it that starts with a wait
    Node* bestToWait = nullptr;  // of itself and the stops that it leads to
};

std::vector<Leg> legsTo(const Node& last) {
    std::vector<Leg> legs;
    for (const Node* node = &last; node->parent != nullptr; node = node->parent) legs.push_back(node->leg);
    std::ranges::reverse(legs);
    return legs;
}

template <typename Work>
struct FromNode {
    Node* node = nullptr;
    Work work;
};

/// The work of a search goes from a departure, to its drafts, to the nodes that those lead to, to their departures.
class LegSearch {
public:
    LegSearch(Planning& planning, double mark, Foresight foresight)
        : planning_(planning), world_(planning.world), places_(planning.places), mark_(mark), foresight_(foresight) {}

    LegSearchResult run(const sim::State& start) {
        const std::optional<Bearing> bearing = planning_.bearingIn(start);
        if (!bearing) return {};
        result_.leastMark = planning_.markOf(start);
        firstFloor_ = places_.placeOf(start).floor;
        open({.state = start, .bearing = *bearing, .stage = &stages_.emplace_back(Stage{.mark = result_.leastMark})});

        const Stepper& stepper = planning_.stepper;
        const std::int64_t end = stepper.ticksTried() + foresight_.ticks;
        while (!result_.isComplete && !stepper.isStopped()) {
            const bool isSpent = tasks_.empty() || stepper.ticksTried() > end;
            if (stageEnds_.empty() && isSpent) break;
            const bool hasLookedEnough = isSpent || stepper.ticksTried() > patience_;
            if (!stageEnds_.empty() && (hasLookedEnough || stageEnds_.firstRank() <= tasks_.firstRank()))
                endStage(stageEnds_.takeFirst());
            else
                std::visit([this](auto task) { take(std::move(task)); }, tasks_.takeFirst());
        }
        return std::move(result_);
    }

private:
    double gainOf(double left, double leftAfter) const { return (left - leftAfter) / world_.hero().runSpeed; }

    /// Of where a leg starts and ends, rather than of its buttons.
    double costOfMove(const Node& from, const Leg& leg, const Bearing& to) const {
        const bool goesBack = to.left > from.bearing.left + (leg.ending == Ending::stop ? world_.hero().size.x : 0);
        return (goesBack ? costOfGoingBack : 0) + (waits(leg) ? from.costOfWait : 0) -
               gainOf(from.bearing.left, to.left);
    }

    /// More than the pause that any start from a standstill has.
    bool waits(const Leg& leg) const { return leg.waitTicks() > planning_.timer.margin(); }

    /// States that share this are not worth going on from twice. To stop later at a safe spot is to wait there.
    Key keyOf(const Node& parent, const Leg& leg, const sim::State& end) {
        if (leg.ending != Ending::stop || end.finished) return places_.situationOf(end).key;
        const Place place = places_.placeOf(end);
        const sim::Body& floor = *world_.find(place.on);
        const Vec2 along = place.feet - sim::poseOf(world_, end, floor).offset;
        const Vec2 size = world_.hero().size;
        Key key =
            Key(place.changes).add(place.on, parent.stage->number).addCell(along.x, size.x).addCell(along.y, size.y);
        for (const sim::Triggered& each : end.triggered) key.add(each.id, each.progress.to);
        if (floor.belt != 0 || (place.isOnGround() && !places_.isSafe(end)))
            key.add(end.tick / planning_.timer.margin());
        return key;
    }

    bool isKnown(const Node& parent, const Draft& draft) {
        const Key key = keyOf(parent, draft.leg, draft.end);
        return !draft.end.finished && (seen_.contains(key) || stopsTimed_.contains(key));
    }

    bool isNews(const Node& node) {
        if (node.bearing.mark) result_.leastMark = std::min(result_.leastMark, *node.bearing.mark);
        return seen_.try_emplace(keyOf(*node.parent, node.leg, node.state), true).second;
    }

    Node& open(Node node) {
        Node& kept = nodes_.emplace_back(std::move(node));
        if (isStill(kept.state.hero)) kept.bestToWait = &kept;
        for (const Effort effort : {Effort::walking, Effort::jumping, Effort::tricks, Effort::wandering})
            queue(kept, Departure(planning_, kept.state, effort));
        return kept;
    }

    void queue(Node& node, Departure departure) {
        const double waited = departure.waited();
        const double cost = costOf(departure.effort(), waited > 0 || isOnLongWay()) +
                            (waited > 0 ? node.costOfWait : 0) + costOfWaiting * waited -
                            gainOf(node.bearing.left, departure.leastLeft());
        tasks_.add(*node.stage, node.cost + cost, FromNode<Departure>{&node, std::move(departure)});
    }

    void take(FromNode<Departure> task) {
        auto& [node, departure] = task;
        for (Draft& draft : departure.tryNext()) {
            const std::optional<Bearing> bearing = planning_.bearingIn(draft.end);
            if (!bearing || isKnown(*node, draft)) continue;
            const double cost = leastCostOf(planning_, draft) + costOfMove(*node, draft.leg, *bearing);
            tasks_.add(*node->stage, node->cost + cost, FromNode<Draft>{node, std::move(draft)});
        }
        // A cheap leg that ends short of an obstacle must not pass for a way through the stage.
        if (departure.effort() == Effort::walking)
            node->stage->mark = std::min(node->stage->mark, departure.markOfObstacle());
        if (!departure.isOver()) queue(*node, std::move(departure));
    }

    void take(FromNode<Draft> task) {
        auto& [parent, draft] = task;
        if (isKnown(*parent, draft)) return;
        const Key drafted = keyOf(*parent, draft.leg, draft.end);
        const std::optional<sim::State> end = planning_.timer.polish(parent->state, draft.leg, draft.firstHoldOfFlight);
        const std::optional<Bearing> bearing = end ? planning_.bearingIn(*end) : std::nullopt;
        if (!end || !bearing) return;

        const double risk = riskOf(planning_, draft.leg);
        // Timing moves a stop, so the place that it was drafted for would never be seen.
        if (draft.leg.ending == Ending::stop && risk < slightCost) stopsTimed_.try_emplace(drafted, true);
        const double cost =
            parent->cost + effortOf(planning_, draft.leg) + risk + costOfMove(*parent, draft.leg, *bearing);
        Node node{parent, std::move(draft.leg), *end, *bearing, parent->stage, cost};
        noteRetreat(node);
        if (!endsStage(node)) return tasks_.add(*parent->stage, cost, std::move(node));
        if (stageEnds_.empty() || parent->stage->regretAt(cost + slightCost) < stageEnds_.firstRank().regret)
            patience_ = planning_.stepper.ticksTried() + ticksForBetter;
        if (isOnLongWay() && isEasy(node)) patience_ = 0;
        stageEnds_.add(*parent->stage, cost, std::move(node));
    }

    void take(Node node) {
        if (!isNews(node)) return;
        const bool isPlaceToWait = node.leg.ending == Ending::stop && node.leg.isSound;
        Node*& best = node.parent->bestToWait;
        // Of two such places the first is tried first, unless the other is on the ground and well further on.
        const bool isBetter = best == nullptr || (node.leg.to.isOnGround() &&
                                                  node.bearing.left < best->bearing.left - places_.jumpRange() / 4);
        if (isPlaceToWait && best != nullptr) (isBetter ? *best : node).costOfWait = costOfWaitingElsewhere;
        Node& opened = open(std::move(node));
        if (isPlaceToWait && isBetter) best = &opened;
    }

    /// There it makes do with the first easy way through each stage.
    bool isOnLongWay() const {
        return planning_.window <= 0 && planning_.guide.connectionCount() > connectionsOfLongWay;
    }

    /// Whether the legs that have led to it within its stage are easy ones.
    bool isEasy(const Node& last) const {
        for (const Node* node = &last; node->parent != nullptr && node->parent->stage == last.stage;
             node = node->parent)
            if (riskOf(planning_, node->leg) >= easyRisk) return false;
        return true;
    }

    void noteRetreat(const Node& node) {
        const bool isNeeded =
            result_.legs.empty() && node.cost < retreatCost_ && node.bearing.mark && !node.state.finished;
        if (!isNeeded || endsStage(node) || node.leg.to.floor == firstFloor_ ||
            !places_.outlasts(node.state, secondsOfRespite))
            return;
        retreatCost_ = node.cost;
        result_.retreat = legsTo(node);
    }

    bool endsStage(const Node& node) const {
        if (node.state.finished) return true;
        if (!node.bearing.mark) return false;
        const double mark = *node.bearing.mark;
        if (node.leg.to.isOnGround() && node.bearing.left - mark > places_.jumpRange() / 3) return false;
        if (node.leg.ending != Ending::stop) return mark < node.stage->mark - world_.hero().size.x;
        // A stop is only a means to the next leg, unless it is past something that the hero has had to wait for.
        return waits(node.leg) && node.leg.to.isOnGround() && node.leg.isSound && mark < node.stage->mark;
    }

    void endStage(Node node) {
        if (!endsStage(node)) return take(std::move(node));
        if (!node.state.finished && !isNews(node)) return;
        Stage& ended = *node.stage;
        const double mark = node.bearing.mark.value_or(0);
        const bool isFarEnough = mark < mark_ && (ended.number + 1 >= foresight_.stages || places_.isRest(node.state));
        result_.isComplete = node.state.finished || isFarEnough;
        if (result_.isComplete || mark < furthest_) {
            furthest_ = mark;
            result_.legs = legsTo(node);
        }
        if (result_.isComplete) return;

        double regret = ended.regretAt(node.cost);
        ended.allowance = std::min(ended.allowance, node.cost);
        // One that is taken for want of a better is not held against what follows it.
        if (!tasks_.empty()) regret = std::min(regret, tasks_.firstRank().regret);
        patience_ = planning_.stepper.ticksTried() + ticksForBetter;
        node.stage = &stages_.emplace_back(Stage{ended.number + 1, mark, regret});
        node.cost = 0;
        open(std::move(node));
    }

    Planning& planning_;
    const sim::World& world_;
    Places& places_;
    double mark_;
    Foresight foresight_;
    Key firstFloor_;

    std::deque<Stage> stages_;
    std::deque<Node> nodes_;  // that have been gone on from
    StageQueue<std::variant<FromNode<Departure>, FromNode<Draft>, Node>> tasks_;
    StageQueue<Node> stageEnds_;
    std::int64_t patience_ = 0;  // the ticks tried at which the first of those is taken, whatever it costs
    solver::KeyMap<bool> seen_;
    solver::KeyMap<bool> stopsTimed_;

    LegSearchResult result_;
    double furthest_ = mark_;  // the mark at the end of its legs
    double retreatCost_ = std::numeric_limits<double>::infinity();
};

}  // namespace

LegSearchResult searchLegs(Planning& planning, const sim::State& start, double mark, Foresight foresight) {
    return LegSearch(planning, mark, foresight).run(start);
}

}  // namespace ledge::routes
