#include "analysis/explore/survey.h"

#include <cmath>
#include <utility>

#include "sim/step.h"

namespace ledge::explorer {
namespace {

// What makes a way less simple, in s.
constexpr double costOfNewButtons = 0.1;
constexpr double costOfDeath = 10;
constexpr double costOfAir = 0.5;  // of each second in it

// How long a move is kept up while it leads nowhere new, in s.
constexpr double longestWait = 600;
constexpr double longestPush = 3;
constexpr double longestKnownFlight = 10;

constexpr std::uint32_t lastRank = ~0U;

}  // namespace

Survey::Survey(Spots& spots, const sim::State& start)
    : spots_(spots), world_(spots.world()), start_(start), graph_(spots.changes()) {
    nodeFor({start}, spots_.of(start), true);
}

std::int64_t Survey::advance(std::int64_t ticks) {
    const std::int64_t before = ticksTried_;
    while (!queue_.empty() && ticksTried_ - before < ticks) {
        const NodeId id = std::get<2>(queue_.top());
        queue_.pop();
        if (nodes_[id].waits) expand(id);
    }
    return ticksTried_ - before;
}

void Survey::expand(NodeId id) {
    Node& node = nodes_[id];
    const Run run{node.state.unpacked(), id, node.leg, node.cost};
    extraBytes_ -= node.state.extraBytes();
    node.state = {};
    node.waits = false;
    const sim::Hero& hero = run.state.hero;
    if (const std::optional<NodeId> twin = graph_.twinOf(id)) return hero.isInAir() ? void() : graph_.link(id, *twin);
    const Spot spot = spots_.of(run.state);
    const auto tryMove = [&](const solver::Move& move) {
        follow(run, spot, move, !node.flewOn);
        legs_.resize(legsInUse_);
    };
    for (const solver::Move& move : solver::steeringMoves(world_, run.state))
        if (!node.flewOn || move.buttons != solver::sustained(world_, run.state, hero.held)) tryMove(move);
    for (const solver::Move& move : solver::pressingMoves(world_, run.state)) tryMove(move);
}

/// Keeps up a move until the hero stands or climbs in another spot, or flies into one that is known. With `toLanding`
/// it flies on through those, since what it meets depends on the timing that they leave out.
void Survey::follow(Run run, Spot spot, const solver::Move& move, bool toLanding) {
    const sim::Hero& hero = run.state.hero;
    if (const std::optional<Buttons> release = solver::releaseBefore(move, hero)) {
        play(run, *release, true);
        if (endsRun(run)) return;
    }
    Buttons buttons = move.buttons;
    for (std::int64_t lastNews = run.state.tick;;) {
        const sim::Hero before = hero;
        play(run, buttons, false);
        if (endsRun(run)) return;
        buttons = solver::sustained(world_, run.state, buttons);
        const double seconds = world_.secondsAt(run.state.tick - lastNews);
        if (const Spot last = std::exchange(spot, spots_.of(run.state)); spot.isSameAs(last)) {
            if (isWorthHolding(spot, buttons, hero != before, seconds)) continue;
            return;
        }

        const bool isNew = !isTooHigh(hero) && arrive(run, spot, false);
        if (!hero.isInAir()) return;
        // The longest jump is made just after walking off an edge.
        if (!before.isInAir() && move.fresh == Buttons{})
            for (const solver::Move& press : solver::pressingMoves(world_, run.state)) follow(run, spot, press, true);
        if (isNew) {
            nodes_[run.from].flewOn = true;
            lastNews = run.state.tick;
        } else if ((!toLanding && !isTooHigh(hero)) || seconds > longestKnownFlight) {
            return;
        }
    }
}

bool Survey::isWorthHolding(const Spot& spot, Buttons buttons, bool heroChanged, double seconds) const {
    if (buttons == Buttons{} && (spot.isTimed || !spot.isCalm)) return seconds < longestWait;
    return heroChanged && seconds < longestPush;
}

bool Survey::isTooHigh(const sim::Hero& hero) const {
    return hero.feet.y < world_.settings().bounds.top - world_.settings().view.y;
}

void Survey::play(Run& run, Buttons buttons, bool oneTick) {
    sim::State& state = run.state;
    const bool areNew = buttons != state.hero.held;
    const std::size_t gone = state.gone.ids.size();
    const sim::BodyId checkpoint = state.checkpoint;
    int ticks = 1;
    if (oneTick)
        sim::step(world_, state, buttons);
    else
        ticks = solver::playUntilChoice(world_, spots_.resolutionAt(state), state, buttons);
    ticksTried_ += ticks;
    if (state.gone.ids.size() > gone) got_.insert(state.gone.ids.begin(), state.gone.ids.end());
    if (state.checkpoint != checkpoint) got_.insert(state.checkpoint);

    run.cost += state.hero.isInAir() ? std::lround(ticks * (1 + costOfAir)) : ticks;
    if (areNew) run.cost += std::lround(costOfNewButtons * world_.settings().tickRate);
    legs_.push_back({run.leg, ticks, buttons});
    run.leg = static_cast<std::uint32_t>(legs_.size() - 1);
}

/// The first death with each save is played through to its respawn, and stands for all the others.
bool Survey::endsRun(Run& run) {
    if (run.state.finished) graph_.mark(run.from, SurveyGraph::Way::withoutDeath);
    if (!run.state.hero.isDead()) return run.state.finished;
    const SurveyGraph::Save save = spots_.changes().saveOf(run.state);
    if (!graph_.respawnOf(save)) {
        while (run.state.hero.isDead()) play(run, {}, true);
        run.cost += std::lround(costOfDeath * world_.settings().tickRate);
        graph_.setRespawn(save, nodeFor(run, spots_.of(run.state), true).value());
    }
    graph_.linkByDeath(run.from, graph_.respawnOf(save).value());
    return true;
}

/// Links the run to the node of its spot, if that has one. Returns whether the node is new.
bool Survey::arrive(Run& run, const Spot& spot, bool needsNode) {
    const std::size_t known = nodes_.size();
    const std::optional<NodeId> node = nodeFor(run, spot, needsNode);
    if (node) graph_.link(std::exchange(run.from, *node), *node);
    return nodes_.size() > known;
}

/// Only the first spot of each kind gets a node, and is gone on from, unless the run `needsNode`. A flight never shares
/// the node of another, since a few px decide whether it clears a ledge.
std::optional<Survey::NodeId> Survey::nodeFor(const Run& run, const Spot& spot, bool needsNode) {
    const SurveyGraph::Save save = spots_.changes().saveOf(run.state);
    const bool isInAir = run.state.hero.isInAir();
    const SurveyGraph::Match match = isInAir && needsNode ? SurveyGraph::Match{} : graph_.find(spot, save);
    if (match.node && !isInAir) {
        if (const Node& node = nodes_[*match.node]; node.waits && run.cost < node.cost) enqueue(*match.node, run);
        return match.node;
    }
    if (match.hasKin && !needsNode) return std::nullopt;

    const NodeId id = graph_.add(spot, save);
    if (match.otherSave && !isInAir) graph_.linkAcrossSaves(id, *match.otherSave);
    // What differs only in its save goes last, as both saves will most likely have turned out to be safe by then.
    const std::uint32_t rank = match.isKnown ? lastRank : ranks_[spot.motion]++;
    nodes_.push_back({.leg = run.leg, .rank = rank, .cost = run.cost});
    legsInUse_ = legs_.size();
    if (!match.hasKin) enqueue(id, run);
    if (run.state.hero.isStanding() && run.state.hero.state != HeroState::dashing) notePlace(id, run, spot);
    return id;
}

void Survey::enqueue(NodeId id, const Run& run) {
    Node& node = nodes_[id];
    extraBytes_ -= node.state.extraBytes();
    node = {PackedState(run.state), run.leg, node.rank, run.cost, true};
    extraBytes_ += node.state.extraBytes();
    legsInUse_ = legs_.size();
    queue_.emplace(node.rank, node.cost, id);
}

void Survey::notePlace(NodeId id, const Run& run, const Spot& spot) {
    const Rect home = rectAround(spot.home, {});
    const auto [number, isNew] =
        placeNumbers_.try_emplace(spot.place.key(), static_cast<std::uint32_t>(places_.size()));
    if (isNew) places_.push_back({spot.place, home, id, id, run.state.hero.feet, spot.changeCount});
    Visited& visited = places_[number->second];
    visited.homes = united(visited.homes, home);
    if (spot.changeCount > visited.changeCount)
        visited = {spot.place, visited.homes, visited.first, id, run.state.hero.feet, spot.changeCount};
    stances_.push_back({id, number->second, spot.isCalm && run.state.hero.run == 0});
}

sim::State Survey::addWay(NodeId from, const Replay& way) {
    Run run{stateOf(from), from, nodes_[from].leg, nodes_[from].cost};
    for (std::int64_t tick = 0; tick < way.ticks(); ++tick) {
        play(run, way.at(tick), true);
        if (run.state.finished || run.state.hero.isDead()) break;
        if (!run.state.hero.isInAir() && !isTooHigh(run.state.hero)) arrive(run, spots_.of(run.state), true);
    }
    sim::State last = run.state;
    endsRun(run);
    return last;
}

bool Survey::isKnownWinnable(const sim::State& state) {
    const SurveyGraph::Save save = spots_.changes().saveOf(state);
    if (state.hero.isDead()) return graph_.isSafe(save);
    if (state.hero.isInAir()) return false;
    const SurveyGraph::Match match = graph_.find(spots_.of(state), save);
    return (match.node && graph_.isWinnable(*match.node)) ||
           (match.otherSave && graph_.wayFrom(*match.otherSave) == SurveyGraph::Way::withoutDeath);
}

Replay Survey::wayTo(NodeId node) const {
    std::vector<const Leg*> legs;
    for (std::uint32_t leg = nodes_[node].leg; leg != 0; leg = legs_[leg].before) legs.push_back(&legs_[leg]);
    Replay way;
    for (auto leg = legs.rbegin(); leg != legs.rend(); ++leg) way.append((*leg)->buttons, (*leg)->ticks);
    return way;
}

sim::State Survey::stateOf(NodeId node) const {
    const Replay way = wayTo(node);
    sim::State state = start_;
    for (std::int64_t tick = 0; tick < way.ticks(); ++tick) sim::step(world_, state, way.at(tick));
    return state;
}

std::size_t Survey::bytesUsed() const {
    return graph_.bytesUsed() + nodes_.size() * sizeof(Node) + legs_.size() * sizeof(Leg) +
           2 * queue_.size() * sizeof(Entry) + solver::bytesOf(ranks_) + stances_.capacity() * sizeof(Stance) +
           extraBytes_;
}

}  // namespace ledge::explorer
