#include "analysis/solver/search.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "analysis/solver/aim.h"
#include "analysis/solver/stuck_watch.h"
#include "sim/hero/actions.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

// What puts a move off, in jump ranges further from the goal.
constexpr double pressCost = 0.5;
constexpr double toeholdCost = 0.5;
constexpr double airPressCost = 2;
constexpr double airSteerCost = 3;
constexpr double missingPickupCost = 50;
constexpr double visitCost = 0.05;
constexpr double visitsThatDouble = 50;  // the cost of a visit, so that a stuck search looks ever further afield

constexpr double errandWeight = 2;  // over 1, so that pushing a crate to its plate pays even away from the goal

// In ticks. Apart from these, transfers and waits may each have as much work as the moves.
constexpr std::int64_t headStartOfTransfers = 2000;
constexpr std::int64_t ticksBeforeWaits = 30'000;

constexpr double leadThatCounts = 0.3;  // cells
constexpr double longestHold = 120;     // s within one situation

/// Whether the middle of the feet is over nothing.
bool isToehold(const sim::World& world, const sim::State& state) {
    const sim::Body& ground = *world.find(state.hero.on);
    const Rect box = sim::boundsOf(ground, sim::poseOf(world, state, ground));
    return state.hero.feet.x < box.left || state.hero.feet.x > box.right();
}

}  // namespace

Search::Search(const sim::World& world, const sim::State& origin, const GoalDistance& goalDistance, Coverage& coverage,
               SearchStyle style)
    : world_(world),
      origin_(origin),
      resolution_(resolutionOf(world, style.precision)),
      goalDistance_(goalDistance),
      coverage_(coverage),
      style_(std::move(style)),
      situations_(world, resolution_),
      propGuide_(world),
      transfers_(world, goalDistance, resolution_),
      waits_(world, resolution_) {
    if (style_.startsAtOrigin) startFrom(origin);
}

void Search::startFrom(const sim::State& state) {
    if (!endsRun(state, 0)) offer(state, situations_.of(state), 0);
}

std::int64_t Search::startWhenPropsRest() {
    sim::State state = origin_;
    LegId leg = 0;
    for (bool propsMoved = true; propsMoved && world_.secondsAt(state.tick - origin_.tick) < longestHold;) {
        const auto before = state.props;
        sim::step(world_, state, {});
        leg = addLeg(leg, {}, 1);
        if (endsRun(state, leg)) return state.tick - origin_.tick;
        propsMoved = state.props != before;
    }
    offer(state, situations_.of(state), leg);
    return state.tick - origin_.tick;
}

std::int64_t Search::advance(std::int64_t ticks) {
    const std::int64_t before = ticksTried_;
    while (!frontier_.empty() && ticksTried_ - before < ticks) {
        const bool hadWay = goalLeg_.has_value();
        const std::int64_t ticksOfMoves = ticksTried_ - ticksOfWaits_ - transfers_.ticksTried();
        if (!transfers_.empty() && transfers_.ticksTried() < ticksOfMoves + headStartOfTransfers)
            transferNext();
        else if (!waits_.empty() && ticksOfWaits_ < ticksOfMoves - ticksBeforeWaits)
            waitLonger();
        else
            expandNext();
        if (goalLeg_ && !hadWay) break;
    }
    return ticksTried_ - before;
}

std::optional<Replay> Search::takeWay() {
    if (!goalLeg_) return std::nullopt;
    return replayTo(*std::exchange(goalLeg_, std::nullopt));
}

std::int64_t Search::catchUpWith(const Search& other) {
    const std::int64_t ticks = catchUp(nearest_, other.nearest_, other);
    return ticks + catchUp(mostChanged_, other.mostChanged_, other);
}

std::int64_t Search::catchUp(Record& own, const Record& record, const Search& holder) {
    if (record.score >= own.score) return 0;
    sim::State state = origin_;
    LegId last = 0;
    for (const Leg& leg : holder.legsTo(record.leg)) {
        for (int tick = 0; tick < leg.ticks; ++tick) sim::step(world_, state, leg.buttons);
        last = addLeg(last, leg.buttons, leg.ticks);
        if (!state.hero.isInAir()) offer(state, situations_.of(state), last);
    }
    own.offer({record.score, last});
    return state.tick - origin_.tick;
}

std::size_t Search::bytesUsed() const {
    return bytesOf(leads_) + bytesOf(visits_) + legs_.size() * sizeof(Leg) + nodes_.size() * sizeof(Node) +
           frontier_.bytesUsed() + extraBytes_;
}

void Search::expandNext() {
    const std::int64_t before = ticksTried_;
    const auto [region, entry] = frontier_.pop();
    region_ = region;
    expand(entry);
    frontier_.charge(region, ticksTried_ - before);
}

/// On the ground or a ladder, a node is expanded twice: for steering and, at a higher cost, for presses.
void Search::expand(Frontier::Entry entry) {
    Node& node = nodes_[entry.node];
    const sim::State state = node.state.unpacked();
    const sim::Hero& hero = state.hero;
    const bool steersNow = !std::exchange(node.steered, true);
    if (steersNow) {
        // A flight has already gone on as it was.
        const bool wentOn = hero.isInAir() && node.leg != 0;
        for (const Move& move : steeringMoves(world_, state))
            if (!wentOn || move.buttons != sustained(world_, state, hero.held))
                follow(state, node.situation, node.leg, move);
    }
    if (steersNow && !hero.isInAir()) {
        // Under a row of coins, a collector that put jumps off would first walk the whole row.
        const double cost = style_.collects != nullptr ? 0 : pressCost * resolution_.jumpRange;
        return frontier_.push(region_, {entry.cost + static_cast<float>(cost), entry.node});
    }

    for (const Move& move : pressingMoves(world_, state)) follow(state, node.situation, node.leg, move);
    extraBytes_ -= node.state.extraBytes();
    node.state = {};
    freeNodes_.push_back(entry.node);
}

/// Keeps up a move until the hero stands or climbs in another situation, or flies into one that is known.
void Search::follow(sim::State state, Key from, LegId leg, const Move& move) {
    Buttons buttons = move.buttons;
    std::optional<Buttons> release = releaseBefore(move, state.hero);
    StuckWatch watch(state);
    for (std::int64_t entered = state.tick; world_.secondsAt(state.tick - entered) < longestHold;) {
        const sim::State before = state;
        const Buttons held = release.value_or(buttons);
        int ticks = 1;
        if (release)
            sim::step(world_, state, held);
        else
            ticks = playUntilChoice(world_, situations_.resolutionAt(state), state, held);
        ticksTried_ += ticks;

        const bool lostFooting = !before.hero.isInAir() && (state.hero.isInAir() || state.hero.isDead());
        if (lostFooting && !held.jump && ticks > 1 && resolution_.isFine())
            offerLastFooting(before, leg, held, ticks - 1);
        leg = addLeg(leg, held, ticks);
        if (endsRun(state, leg)) return;
        if (std::exchange(release, std::nullopt)) continue;

        buttons = sustained(world_, state, buttons);
        const Situation now = situations_.of(state);
        if (now.key == from) {
            if (now.timed || !watch.isStuck(world_, before, state)) continue;
            return legs_.pop_back();
        }
        if (!offer(state, now, leg)) return legs_.pop_back();
        if (!state.hero.isInAir()) return;
        from = now.key;
        entered = state.tick;
        watch.restart(state);
    }
    skippedMoments_ = true;
}

void Search::transferNext() {
    const std::int64_t before = transfers_.ticksTried();
    const std::optional<Transfers::Arrival> arrival = transfers_.advance(nearest_.score);
    ticksTried_ += transfers_.ticksTried() - before;
    if (!arrival) return;
    LegId leg = arrival->leg;
    for (std::int64_t tick = 0; tick < arrival->inputs.ticks(); ++tick) leg = addLeg(leg, arrival->inputs.at(tick), 1);
    if (!endsRun(arrival->state, leg)) offer(arrival->state, situations_.of(arrival->state), leg);
}

/// Tries the presses from one wait, and lets it wait a little longer.
void Search::waitLonger() {
    const std::int64_t before = ticksTried_;
    Wait wait = waits_.takeNext();
    sim::State state = wait.state.unpacked();
    const int ticks = 2 * resolution_.stride;
    for (int tick = 0; tick < ticks && !state.hero.isDead() && !state.finished; ++tick) sim::step(world_, state, {});
    ticksTried_ += ticks;
    wait.leg = addLeg(wait.leg, {}, ticks);

    if (!endsRun(state, wait.leg) && !state.hero.isInAir()) {
        for (const Move& move : pressingMoves(world_, state)) pressPlainly(state, wait.leg, move.buttons);
        wait.state = PackedState(state);
        wait.nearest = std::min(wait.nearest, goalDistance_.distanceFrom(state.hero.feet));
        waits_.resume(std::move(wait), state.tick);
    }
    ticksOfWaits_ += ticksTried_ - before;
}

/// Makes no choice in the air, and offers only a landing on something else, or nearer to a goal than any before.
void Search::pressPlainly(sim::State state, LegId leg, Buttons buttons) {
    const sim::BodyId ground = state.hero.on;
    const std::size_t legsBefore = legs_.size();
    const std::int64_t start = state.tick;
    do {
        const int ticks = playUntilChoice(world_, resolution_, state, buttons);
        ticksTried_ += ticks;
        leg = addLeg(leg, buttons, ticks);
        buttons = sustained(world_, state, buttons);
        if (state.finished && endsRun(state, leg)) return;
    } while (state.hero.isInAir() && !state.hero.isDead() && world_.secondsAt(state.tick - start) < longestHold);

    const bool isNews = state.hero.on != ground || goalDistance_.distanceFrom(state.hero.feet) < nearest_.score;
    const bool landed = !state.hero.isDead() && !state.hero.isInAir() && isNews;
    if (!landed || !offer(state, situations_.of(state), leg)) legs_.resize(legsBefore);
}

/// The last tick before a walk ends in a fall or a death is the best one to jump on.
void Search::offerLastFooting(sim::State state, LegId leg, Buttons buttons, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) sim::step(world_, state, buttons);
    ticksTried_ += ticks;
    if (!offer(state, situations_.of(state), addLeg(leg, buttons, ticks))) legs_.pop_back();
}

/// Queues a state that is new, or well ahead of the others like it, so that merging never shortens the longest jump.
bool Search::offer(const sim::State& state, const Situation& situation, LegId leg) {
    if (style_.admits && !style_.admits(state)) return false;
    skippedMoments_ = skippedMoments_ || situation.rough;
    double& lead = leads_.try_emplace(situation.key, -std::numeric_limits<double>::infinity()).first->second;
    if (situation.lead < lead + leadThatCounts * situation.cellWidth) return false;
    lead = situation.lead;
    coverage_.note(state);
    if (!state.hero.isInAir()) {
        nearest_.offer({goalDistance_.distanceFrom(state.hero.feet), leg});
        mostChanged_.offer({-static_cast<double>(situation.changeCount), leg});
    }
    const bool triesWaits = !resolution_.isFine() && !style_.wanders;
    if (triesWaits && style_.collects == nullptr && state.hero.isStanding()) transfers_.begin(state, leg);
    if (triesWaits && situation.timed && !state.hero.isInAir() && state.hero.run == 0)
        waits_.begin(state, leg, goalDistance_.distanceFrom(state.hero.feet));

    if (freeNodes_.empty()) {
        freeNodes_.push_back(static_cast<std::uint32_t>(nodes_.size()));
        nodes_.emplace_back();
    }
    const std::uint32_t index = freeNodes_.back();
    freeNodes_.pop_back();
    nodes_[index] = {PackedState(state), situation.key, leg};
    extraBytes_ += nodes_[index].state.extraBytes();
    frontier_.push(regionOf(state.hero, situation), {static_cast<float>(costOf(state, situation)), index});
    return true;
}

/// The distance to a goal takes no account of switches and counters, so each change to them opens a region that gets
/// its own share of the work.
Frontier::Region Search::regionOf(const sim::Hero& hero, const Situation& situation) {
    if (style_.collects != nullptr) return frontier_.regionOf({});  // its costs take account of them
    Key key = situation.changes;
    if (!style_.wanders) return frontier_.regionOf(key);
    if (hero.isInAir()) return region_;  // that the flight starts from
    const double size = resolution_.jumpRange / 2;
    return frontier_.regionOf(key.addCell(hero.feet.x, size).addCell(hero.feet.y, size));
}

double Search::costOf(const sim::State& state, const Situation& situation) {
    const double visits = visits_[situation.place]++;
    double cost = visitCost * visits * (1 + visits / visitsThatDouble);
    if (!state.hero.isInAir())
        cost += state.happened(EventType::landed) && isToehold(world_, state) ? toeholdCost : 0;
    else if (state.hero.state == HeroState::swimming)
        cost += pressCost;
    else
        cost = 4 * cost + (sim::usefulPresses(world_, state).empty() ? airSteerCost : airPressCost);
    const double left = distanceLeft(state);
    if (!state.hero.isInAir()) leastLeft_ = std::min(leastLeft_, left);
    return left + cost * resolution_.jumpRange;
}

/// In px: a guess at how far the hero still has to go.
double Search::distanceLeft(const sim::State& state) const {
    const double toGoal = goalDistance_.distanceFrom(state.hero.feet);
    if (style_.wanders) return toGoal;
    const double errands = errandWeight * propGuide_.distanceLeft(state);
    if (style_.collects == nullptr) return toGoal + errands;
    return style_.collects->distanceIn(state).value_or(toGoal) + errands +
           style_.collects->shortfallIn(state) * missingPickupCost * resolution_.jumpRange;
}

std::vector<Search::Leg> Search::legsTo(LegId last) const {
    std::vector<Leg> legs;
    for (LegId leg = last; leg != 0; leg = legs_[leg].before) legs.push_back(legs_[leg]);
    std::reverse(legs.begin(), legs.end());
    return legs;
}

Replay Search::replayTo(LegId last) const {
    Replay way;
    for (const Leg& leg : legsTo(last)) way.append(leg.buttons, leg.ticks);
    return way;
}

bool Search::endsRun(const sim::State& state, LegId leg) {
    const bool isOver = state.finished || state.hero.isDead();
    const StateTest& ends = isOver ? style_.endsWhenOver : style_.ends;
    const bool arrives = (ends && ends(state)) || meetsAim(world_, state);
    if (arrives && !goalLeg_) goalLeg_ = leg;
    return isOver || arrives;
}

Search::LegId Search::addLeg(LegId before, Buttons buttons, int ticks) {
    legs_.push_back({before, static_cast<std::uint16_t>(ticks), buttons});
    return static_cast<LegId>(legs_.size() - 1);
}

}  // namespace ledge::solver
