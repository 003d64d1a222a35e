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

constexpr double fairCostOfStage = 4;    // see leg_cost.h
constexpr int mostStages = 8;            // that it looks ahead where there is no rest
constexpr double shortPause = 2.0 / 15;  // s between starts
constexpr double longPause = 0.4;
constexpr double longestWait = 20;               // s
constexpr std::int64_t ticksForBetter = 25'000;  // than a stage that costs more than is fair

/// The least that a leg of that effort is taken to cost.
double costOf(Effort effort) {
    constexpr std::array costs{0.0, costOfJump, costOfJump + 0.4, costOfJump + 2.5};
    return costs[static_cast<std::size_t>(effort)];
}

struct Stage {
    int number = 0;
    double mark = 0;    // where it begins
    double regret = 0;  // what the stages before it cost over their allowances
    /// What it may cost without regret: a fair cost or, once a cheaper way through it has been taken, that of this way.
    double allowance = fairCostOfStage;
};

/// Where a chain of legs has led.
struct Node {
    const Node* parent = nullptr;
    Leg leg = {};  // from there
    sim::State state;
    Bearing bearing;
    Stage* stage = nullptr;
    double cost = 0;  // within this stage, less the running time that it has gained
};

/// Setting off from a node with one effort, after longer and longer waits.
struct Departure {
    const Node* node = nullptr;
    Effort effort = Effort::walking;
    Leg begun;
    sim::State state;  // after that
    double leastLeft = 0;
    solver::StuckWatch watch{state};
};

struct Untimed {
    const Node* node = nullptr;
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
    LegSearch(Planning& planning, double mark) : planning_(planning), places_(planning.places), mark_(mark) {}

    LegSearchResult run(const sim::State& start, std::int64_t mostTicks) {
        const std::optional<Bearing> bearing = planning_.guide.bearingOf(places_.placeOf(start));
        if (!bearing) return {};
        result_.leastMark = bearing->mark.value_or(result_.leastMark);
        open({.state = start, .bearing = *bearing, .stage = &stages_.emplace_back(Stage{.mark = result_.leastMark})});

        const Stepper& stepper = planning_.stepper;
        const std::int64_t end = stepper.ticksTried() + mostTicks;
        std::int64_t patience = stepper.ticksTried() + ticksForBetter;
        while (!result_.legs && !stepper.isStopped()) {
            const bool isSpent = tasks_.empty() || stepper.ticksTried() > end;
            if (stageEnds_.empty() && isSpent) break;
            if (!stageEnds_.empty() &&
                (isSpent || stepper.ticksTried() > patience || stageEnds_.firstRank() <= tasks_.firstRank())) {
                endStage(stageEnds_.takeFirst());
                patience = stepper.ticksTried() + ticksForBetter;
            } else {
                std::visit([this](auto task) { take(std::move(task)); }, tasks_.takeFirst());
            }
        }
        return std::move(result_);
    }

private:
    double gainOf(double left, double leftAfter) const { return (left - leftAfter) / planning_.world.hero().runSpeed; }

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
        if (place.isOnGround() && !places_.isSafe(end)) key.add(end.tick / planning_.timer.margin());
        return key;
    }

    void open(Node node) {
        const Node& kept = nodes_.emplace_back(std::move(node));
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
        const double cost =
            costOf(departure.effort) + costOfWaiting * waited - gainOf(node.bearing.left, departure.leastLeft);
        tasks_.add(*node.stage, node.cost + cost, std::move(departure));
    }

    void queue(const Node& node, Draft draft) {
        const std::optional<Bearing> bearing = draft.end.hero.isDead() ? std::nullopt : bearingIn(draft.end);
        if (!bearing || (!draft.end.finished && seen_.contains(keyOf(node, draft.leg, draft.end)))) return;
        // What is pressed in flight may yet be simplified.
        const double effort =
            std::min(effortOf(planning_, draft.leg), planning_.world.secondsAt(draft.leg.ticks()) + 2 * costOfJump);
        tasks_.add(*node.stage, node.cost + effort - gainOf(node.bearing.left, bearing->left),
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
            addJumpingLegs(planning_, run, departure.effort, drafts);
        }
        for (Draft& draft : drafts) queue(*departure.node, std::move(draft));
        // Timing a draft tries the moments round this one.
        const double pause = drafts.empty() || departure.effort == Effort::walking ? shortPause : longPause;
        if (isStill(departure.node->state.hero) && waitLonger(departure, pause)) queue(std::move(departure));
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
        const Node& parent = *untimed.node;
        Leg& leg = untimed.draft.leg;
        if (!untimed.draft.end.finished && seen_.contains(keyOf(parent, leg, untimed.draft.end))) return;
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
        node.cost = parent.cost + effortOf(planning_, leg) + riskOf(planning_, leg) -
                    gainOf(parent.bearing.left, bearing->left);
        node.leg = std::move(leg);
        const double cost = node.cost;
        if (endsStage(node))
            stageEnds_.add(*parent.stage, cost, std::move(node));
        else
            tasks_.add(*parent.stage, cost, std::move(node));
    }

    bool endsStage(const Node& node) const {
        if (node.state.finished) return true;
        if (!node.bearing.mark) return false;
        if (node.leg.ending != Ending::stop)
            return *node.bearing.mark < node.stage->mark - planning_.world.hero().size.x;
        // A stop is only a means to the next leg, unless the hero has had to wait to get past something.
        return node.leg.waitTicks() > planning_.timer.margin() && node.leg.to.isOnGround() && node.leg.isSound &&
               *node.bearing.mark < std::min(node.stage->mark, node.parent->bearing.left) - places_.jumpRange() / 2;
    }

    bool isNews(const Node& node) {
        if (node.bearing.mark) result_.leastMark = std::min(result_.leastMark, *node.bearing.mark);
        return seen_.try_emplace(keyOf(*node.parent, node.leg, node.state), true).second;
    }

    void take(Node node) {
        if (isNews(node)) open(std::move(node));
    }

    void endStage(Node node) {
        if (!node.state.finished && !isNews(node)) return;
        const double mark = node.bearing.mark.value_or(0);
        Stage& ended = *node.stage;
        if (node.state.finished || (mark < mark_ && (ended.number + 1 >= mostStages || places_.isRest(node.state)))) {
            std::vector<Leg>& legs = result_.legs.emplace();
            for (const Node* each = &node; each->parent != nullptr; each = each->parent) legs.push_back(each->leg);
            return std::reverse(legs.begin(), legs.end());
        }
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
    std::deque<Node> nodes_;  // that have been gone on from
    std::deque<Stage> stages_;
    Agenda<std::variant<Departure, Untimed, Node>> tasks_;
    Agenda<Node> stageEnds_;
    solver::KeyMap<bool> seen_;
    LegSearchResult result_;
};

}  // namespace

LegSearchResult searchLegs(Planning& planning, const sim::State& start, double mark, std::int64_t mostTicks) {
    return LegSearch(planning, mark).run(start, mostTicks);
}

}  // namespace ledge::routes
