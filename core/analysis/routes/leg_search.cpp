#include "analysis/routes/leg_search.h"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>
#include <variant>

#include "analysis/routes/jumping_legs.h"
#include "analysis/routes/leg_cost.h"
#include "analysis/routes/walking_legs.h"
#include "analysis/solver/stuck_watch.h"
#include "sim/pose.h"

namespace ledge::routes {
namespace {

constexpr double fairCostOfStage = 4;  // see leg_cost.h

constexpr double costOfGoingBack = 3;
constexpr double costOfWaitingElsewhere = 2.5;
constexpr double gainWorthMoreWork = 1;
constexpr double shortPause = 2.0 / 15;  // s between starts
constexpr double longPause = 0.4;
constexpr double wanderingPause = 2;
constexpr double longestWait = 20;               // s
constexpr std::int64_t ticksForBetter = 25'000;  // than a stage that costs more than is fair

/// The least that a leg of that effort is taken to cost.
double costOf(Effort effort) {
    constexpr std::array costs{0.0, costOfJump, costOfJump + 0.4, costOfJump + 2.5};
    return costs[static_cast<std::size_t>(effort)];
}

struct Stage {
    int number = 0;
    double mark = 0;    // the least that running on from its start comes to: it must end beyond that
    double regret = 0;  // what the stages before it cost over their allowances
    /// What it may cost without regret: a fair cost or, once a cheaper way through it has been taken, that of this way.
    double allowance = fairCostOfStage;
};

/// Where a chain of legs has led.
struct Node {
    Node* parent = nullptr;
    Leg leg = {};  // from there
    sim::State state;
    Bearing bearing;
    Stage* stage = nullptr;
    double costOfWait = 0;  // over that of its time
    double cost = 0;        // within this stage, less the running time that it has gained
};

std::vector<Leg> legsTo(const Node& last) {
    std::vector<Leg> legs;
    for (const Node* node = &last; node->parent != nullptr; node = node->parent) legs.push_back(node->leg);
    std::ranges::reverse(legs);
    return legs;
}

/// Setting off from a node with one effort, after longer and longer waits.
struct Departure {
    Node* node = nullptr;
    Effort effort = Effort::walking;
    Leg begun;
    sim::State state;  // after that
    double leastLeft = 0;
    solver::StuckWatch watch{state};
};

struct Untimed {
    Node* node = nullptr;
    Draft draft;
};

/// Things to do, each within a stage and at a cost. The first is that with the least regret, then the latest stage,
/// then the least cost.
template <typename Task>
class Agenda {
public:
    using Rank = std::tuple<double, int, double>;

    static Rank rankOf(const Stage& stage, double cost) {
        return {stage.regret + std::max(0.0, cost - stage.allowance), -stage.number, cost};
    }

    void add(const Stage& stage, double cost, Task task) {
        tasks_.emplace(rankOf(stage, cost), Entry{&stage, std::move(task)});
    }

    bool empty() const { return tasks_.empty(); }

    Rank firstRank() {
        // An allowance may have shrunk since, which can only put a task off.
        for (;;) {
            const auto& [rank, entry] = *tasks_.begin();
            const Rank now = rankOf(*entry.stage, std::get<2>(rank));
            if (now == rank) return rank;
            auto late = tasks_.extract(tasks_.begin());
            late.key() = now;
            tasks_.insert(std::move(late));
        }
    }

    Task takeFirst() {
        firstRank();
        return std::move(tasks_.extract(tasks_.begin()).mapped().task);
    }

private:
    struct Entry {
        const Stage* stage = nullptr;
        Task task;
    };

    std::multimap<Rank, Entry> tasks_;
};

class LegSearch {
public:
    LegSearch(Planning& planning, double mark, Foresight foresight)
        : planning_(planning), places_(planning.places), mark_(mark), foresight_(foresight) {}

    LegSearchResult run(const sim::State& start) {
        const std::optional<Bearing> bearing = planning_.guide.bearingOf(places_.placeOf(start));
        if (!bearing) return {};
        result_.leastMark = bearing->mark.value_or(result_.leastMark);
        firstFloor_ = places_.placeOf(start).floor;
        open({.state = start, .bearing = *bearing, .stage = &stages_.emplace_back(Stage{.mark = result_.leastMark})});

        const Stepper& stepper = planning_.stepper;
        const std::int64_t end = stepper.ticksTried() + foresight_.ticks;

        while (!result_.isComplete && !stepper.isStopped()) {
            const bool isSpent = tasks_.empty() || stepper.ticksTried() > end;
            if (stageEnds_.empty() && isSpent) break;
            if (!stageEnds_.empty() &&
                (isSpent || stepper.ticksTried() > patience_ || stageEnds_.firstRank() <= tasks_.firstRank())) {
                endStage(stageEnds_.takeFirst());
                patience_ = stepper.ticksTried() + ticksForBetter;
            } else {
                std::visit([this](auto task) { take(std::move(task)); }, tasks_.takeFirst());
            }
        }
        return std::move(result_);
    }

private:
    double gainOf(double left, double leftAfter) const { return (left - leftAfter) / planning_.world.hero().runSpeed; }

    /// Of where a leg starts and ends, rather than of its buttons.
    double costOfMove(const Node& from, const Leg& leg, const Bearing& to) const {
        const bool goesBack = leg.ending == Ending::arrival && to.left > from.bearing.left;
        const bool waits = leg.waitTicks() > planning_.timer.margin();
        return (goesBack ? costOfGoingBack : 0) + (waits ? from.costOfWait : 0) - gainOf(from.bearing.left, to.left);
    }

    /// None if it is far from every known way.
    std::optional<Bearing> bearingIn(const sim::State& state) const {
        return state.finished ? Bearing{0, 0} : planning_.guide.bearingOf(places_.placeOf(state));
    }

    /// States that share this are not worth going on from twice. To stop later at a safe spot is to wait there.
    Key keyOf(const Node& parent, const Leg& leg, const sim::State& end) {
        if (leg.ending != Ending::stop) return places_.situationOf(end).key;
        const Place place = places_.placeOf(end);
        const Vec2 along = place.feet - sim::poseOf(planning_.world, end, *planning_.world.find(place.on)).offset;
        const Vec2 size = planning_.world.hero().size;
        Key key =
            Key(place.changes).add(place.on, parent.stage->number).addCell(along.x, size.x).addCell(along.y, size.y);
        for (const sim::Triggered& each : end.triggered) key.add(each.id, each.progress.to);
        if (planning_.world.find(place.on)->belt != 0 || (place.isOnGround() && !places_.isSafe(end)))
            key.add(end.tick / planning_.timer.margin());
        return key;
    }

    void open(Node node) {
        Node& kept = nodes_.emplace_back(std::move(node));
        for (const Effort effort : {Effort::walking, Effort::jumping, Effort::tricks, Effort::wandering}) {
            Departure departure{&kept, effort, legFrom(kept.state.hero), kept.state, kept.bearing.left};
            const Hold& first = departure.begun.holds.front();
            if (planning_.player.hold(departure.state, first.buttons, first.ticks)) {
                queue(std::move(departure));
            } else if (effort == Effort::walking) {
                departure.begun.endWith(first.buttons, Ending::arrival);
                queue(kept, {std::move(departure.begun), departure.state});
            }
        }
    }

    void queue(Departure departure) {
        const Node& node = *departure.node;
        const double waited = planning_.world.secondsAt(departure.begun.ticks());
        const double cost = costOf(departure.effort) + (departure.begun.ticks() > 1 ? node.costOfWait : 0) +
                            costOfWaiting * waited - gainOf(node.bearing.left, departure.leastLeft);
        tasks_.add(*node.stage, node.cost + cost, std::move(departure));
    }

    void queue(Node& node, Draft draft) {
        const std::optional<Bearing> bearing = draft.end.hero.isDead() ? std::nullopt : bearingIn(draft.end);
        if (!bearing || (!draft.end.finished && isKnown(keyOf(node, draft.leg, draft.end)))) return;
        // What is pressed in flight may yet be simplified.
        const double effort =
            std::min(effortOf(planning_, draft.leg), planning_.world.secondsAt(draft.leg.ticks()) + 2 * costOfJump);
        tasks_.add(*node.stage, node.cost + effort + costOfMove(node, draft.leg, *bearing),
                   Untimed{&node, std::move(draft)});
    }

    void take(Departure departure) {
        std::vector<Buttons> directions{{.right = true}, {.left = true}, {}};
        if (departure.state.hero.climbing) directions.insert(directions.begin(), {{.up = true}, {.down = true}});
        std::vector<Draft> drafts;
        for (const Buttons direction : directions) {
            const bool walks = departure.effort == Effort::walking;
            if (walks && direction == Buttons{} && departure.begun.waitTicks() > 1) continue;  // see `waitLonger`
            const RunUp run =
                runUpOf(planning_, departure.begun, departure.state, direction, departure.effort == Effort::wandering);
            if (walks) addWalkingLegs(planning_, run, drafts);
            if (walks && departure.begun.waitTicks() <= 1) noteReach(*departure.node->stage, run);
            addJumpingLegs(planning_, run, departure.effort, drafts);
        }
        for (Draft& draft : drafts) queue(*departure.node, std::move(draft));
        // Timing a draft tries the moments round this one.
        const bool isCovered = !drafts.empty() && departure.effort != Effort::walking;
        const double pause = departure.effort == Effort::wandering ? wanderingPause
                             : isCovered                           ? longPause
                                                                   : shortPause;
        if (isStill(departure.node->state.hero) && waitLonger(departure, pause)) queue(std::move(departure));
    }

    /// A cheap leg that ends short of an obstacle must not pass for a way through the stage.
    void noteReach(Stage& stage, const RunUp& run) const {
        if (run.end == RunUp::End::arrival || run.end == RunUp::End::goesOn || run.lastFooting < 0) return;
        const std::optional<Bearing> bearing = bearingIn(run.states[run.lastFooting]);
        if (bearing && bearing->mark) stage.mark = std::min(stage.mark, *bearing->mark);
    }

    /// Returns false if nothing more can come of waiting.
    bool waitLonger(Departure& departure, double seconds) {
        sim::State& state = departure.state;
        const sim::State before = state;
        const auto endWait = [&](Ending ending) {
            departure.begun.endWith({}, ending);
            if (departure.effort == Effort::walking) queue(*departure.node, {departure.begun, state});
            return false;
        };
        for (int left = planning_.stepper.ticksIn(seconds); left > 0; --left) {
            const sim::Hero hero = state.hero;
            planning_.stepper.step(state, {});
            departure.begun.append({}, 1);
            if (isOver(state) || places_.hasArrived(hero, state)) return endWait(Ending::arrival);
        }
        if (!state.hero.isInAir())
            if (const std::optional<Bearing> bearing = bearingIn(state))
                departure.leastLeft = std::min(departure.leastLeft, bearing->left);
        if (planning_.world.secondsAt(departure.begun.ticks()) > longestWait)
            return departure.leastLeft < departure.node->bearing.left - places_.jumpRange() && endWait(Ending::passing);
        return places_.situationOf(state).timed || !departure.watch.isStuck(planning_.world, before, state);
    }

    /// Times a draft, and queues the node that it leads to.
    void take(Untimed untimed) {
        Node& parent = *untimed.node;
        Leg& leg = untimed.draft.leg;
        const Key drafted = keyOf(parent, leg, untimed.draft.end);
        if (!untimed.draft.end.finished && isKnown(drafted)) return;
        Node node{&parent, {}, parent.state, {}, parent.stage};
        if (!planning_.player.record(node.state, leg)) return;
        const int ticks = leg.ticks();
        const std::size_t flight = untimed.draft.firstHoldOfFlight;
        if (flight > 0) planning_.timer.simplify(parent.state, leg, flight);
        planning_.timer.centre(parent.state, leg);
        if (flight > 0 || leg.ticks() != ticks) {
            node.state = parent.state;
            if (!planning_.player.record(node.state, leg)) return;
        }

        const std::optional<Bearing> bearing = bearingIn(node.state);
        if (!bearing) return;
        node.bearing = *bearing;
        node.cost = parent.cost + effortOf(planning_, leg) + riskOf(planning_, leg) + costOfMove(parent, leg, *bearing);

        // Timing moves a stop, so the place that it was drafted for would never be seen.
        if (leg.ending == Ending::stop && riskOf(planning_, leg) < gainWorthMoreWork)
            drafted_.try_emplace(drafted, true);
        node.leg = std::move(leg);
        noteRetreat(node);
        const double cost = node.cost;
        if (!endsStage(node)) return tasks_.add(*parent.stage, cost, std::move(node));
        const bool isBetter =
            stageEnds_.empty() || std::get<0>(Agenda<Node>::rankOf(*parent.stage, cost + gainWorthMoreWork)) <
                                      std::get<0>(stageEnds_.firstRank());
        if (isBetter) patience_ = planning_.stepper.ticksTried() + ticksForBetter;
        stageEnds_.add(*parent.stage, cost, std::move(node));
    }

    void noteRetreat(const Node& node) {
        const bool isNeeded =
            result_.legs.empty() && node.cost < retreatCost_ && node.bearing.mark && !node.state.finished;
        if (!isNeeded || node.leg.to.floor == firstFloor_ || !places_.isSafe(node.state)) return;
        retreatCost_ = node.cost;
        result_.retreat = legsTo(node);
    }

    bool endsStage(const Node& node) const {
        if (node.state.finished) return true;
        if (!node.bearing.mark) return false;
        if (node.leg.to.isOnGround() && node.bearing.left - *node.bearing.mark > places_.jumpRange() / 3) return false;
        if (node.leg.ending != Ending::stop)
            return *node.bearing.mark < node.stage->mark - planning_.world.hero().size.x;
        // A stop is only a means to the next leg, unless it is past something that the hero has had to wait for.
        return node.leg.waitTicks() > planning_.timer.margin() && node.leg.to.isOnGround() && node.leg.isSound &&
               *node.bearing.mark < node.stage->mark;
    }

    bool isKnown(Key key) const { return seen_.contains(key) || drafted_.contains(key); }

    bool isNews(const Node& node) {
        if (node.bearing.mark) result_.leastMark = std::min(result_.leastMark, *node.bearing.mark);
        return seen_.try_emplace(keyOf(*node.parent, node.leg, node.state), true).second;
    }

    void take(Node node) {
        if (!isNews(node)) return;
        // Of two places where the hero could wait, the one further on is tried first, unless it is hardly further.
        if (node.leg.ending == Ending::stop && node.leg.isSound && isStill(node.parent->state.hero)) {
            const bool isFurther = node.bearing.left < node.parent->bearing.left - places_.jumpRange() / 4;
            (isFurther && node.leg.to.isOnGround() ? *node.parent : node).costOfWait = costOfWaitingElsewhere;
        }
        open(std::move(node));
    }

    void endStage(Node node) {
        if (!endsStage(node)) return take(std::move(node));
        if (!node.state.finished && !isNews(node)) return;
        const double mark = node.bearing.mark.value_or(0);
        Stage& ended = *node.stage;
        result_.isComplete = node.state.finished ||
                             (mark < mark_ && (ended.number + 1 >= foresight_.stages || places_.isRest(node.state)));
        if (result_.isComplete || mark < furthest_) {
            furthest_ = mark;
            result_.legs = legsTo(node);
        }
        if (result_.isComplete) return;
        double regret = std::get<0>(Agenda<Node>::rankOf(ended, node.cost));
        ended.allowance = std::min(ended.allowance, node.cost);
        // One that is taken for want of a better is not held against what follows it.
        if (!tasks_.empty()) regret = std::min(regret, std::get<0>(tasks_.firstRank()));
        node.stage = &stages_.emplace_back(Stage{ended.number + 1, mark, regret});
        node.cost = 0;
        open(std::move(node));
    }

    Planning& planning_;
    Places& places_;
    double mark_;
    Foresight foresight_;
    double furthest_ = mark_;  // the mark at the end of the result's legs
    double retreatCost_ = std::numeric_limits<double>::infinity();
    Key firstFloor_;
    std::int64_t patience_ = 0;  // ticks tried at which the best end of a stage is taken, whatever it costs
    std::deque<Node> nodes_;     // that have been gone on from
    std::deque<Stage> stages_;
    Agenda<std::variant<Departure, Untimed, Node>> tasks_;
    Agenda<Node> stageEnds_;
    solver::KeyMap<bool> seen_;
    solver::KeyMap<bool> drafted_;
    LegSearchResult result_;
};

}  // namespace

LegSearchResult searchLegs(Planning& planning, const sim::State& start, double mark, Foresight foresight) {
    return LegSearch(planning, mark, foresight).run(start);
}

}  // namespace ledge::routes
