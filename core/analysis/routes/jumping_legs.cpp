#include "analysis/routes/jumping_legs.h"

#include <algorithm>
#include <cmath>

#include "analysis/routes/walking_legs.h"
#include "analysis/solver/aim.h"
#include "analysis/timing/jump.h"
#include "analysis/timing/target.h"
#include "sim/hero/actions.h"
#include "sim/hero/jump.h"

namespace ledge::routes {
namespace {

// In s
constexpr double betweenJumps = 1.0 / 15;
constexpr double betweenCopies = 1.0 / 30;  // of what a known way did, which may have had little room for error
constexpr double beforeObstacle = 0.6;
constexpr double afterBrink = 0.25;
constexpr double riseBeforeAiming = 0.2;

constexpr double deepestDip = 0.8;  // jump heights under where it starts and is meant to end, at which a flight is lost

bool hasJumpOrDash(const Leg& leg) {
    const auto presses = [](Buttons buttons) { return buttons.jump || buttons.dash; };
    return presses(leg.last) || std::ranges::any_of(leg.holds, presses, &Hold::buttons);
}

class JumpSweeper {
public:
    JumpSweeper(Planning& planning, const RunUp& run, std::vector<Draft>& drafts)
        : planning_(planning),
          world_(planning.world),
          run_(run),
          drafts_(drafts),
          from_(planning.places.placeOf(run.states.front())),
          lastTick_(lastTickOf(run, planning.stepper)) {
        const double left = planning.leftIn(run.states.front());
        connections_ = planning.guide.connectionsFrom(run.covered, from_.changes, left);
        std::erase_if(connections_, [&](const Connection* each) { return leadsBack(world_, *each, run.buttons); });
        const double leftAtEnd = planning.leftIn(run.states[std::max(0, run.lastFooting)]);
        const bool goesBack = run.buttons != Buttons{} && leftAtEnd > left + world_.hero().size.x;
        meetsObstacle_ = (run.diesOnFoot() || run.end == RunUp::End::blocked) && !goesBack;
        lowest_ = run.covered.bottom();
        for (const Connection* connection : connections_) lowest_ = std::max(lowest_, connection->to.feet.y);
        lowest_ += deepestDip * world_.hero().jumpHeight;
    }

    void add(Effort effort) {
        const HeroSettings& hero = world_.hero();
        const auto isCalledFor = [&](int tick) { return effort == Effort::wandering || mayHelp(tick); };
        if (effort == Effort::jumping || effort == Effort::wandering) sweepJumps(Jump::Press::full, isCalledFor);
        if (effort >= Effort::tricks) {
            sweepJumps(Jump::Press::tap, isCalledFor);
            if (hero.airJumps > 0 || hero.dashDistance > 0 || world_.hasRegions())
                sweepJumps(Jump::Press::extended, isCalledFor);
        }
        if (effort == Effort::jumping)
            sweepJumps(Jump::Press::drop,
                       [&](int tick) { return mayHelp(tick) && sim::canDrop(world_, run_.states[tick]); });
        for (const Connection* connection : connections_) {
            if (effort == Effort::walking && takesLadderOrDoor(*connection)) addLadderOrDoor(*connection);
            if (effort == Effort::tricks) addTricks(*connection);
        }
    }

private:
    using TickTest = FunctionRef<bool(int tick)>;

    static int lastTickOf(const RunUp& run, const Stepper& stepper) {
        if (run.buttons == Buttons{}) return 0;  // later ones come with a longer wait
        if (run.end == RunUp::End::goesOn && run.lastFooting == run.ticks()) return stepper.ticksIn(passingTime);
        return std::min(run.ticks() - 1, std::max(0, run.lastFooting) + stepper.ticksIn(afterBrink));
    }

    void addTricks(const Connection& connection) {
        const int direction = run_.buttons.up || run_.buttons.down ? directionOf(connection) : sideOf(run_.buttons);
        sweepAimed(connection, {.direction = direction, .aimsAfter = 0.0});
        sweepAimed(connection, {.direction = direction, .press = Jump::Press::none, .aimsAfter = 0.0});
        if (connection.to.feet.y < connection.from.feet.y)
            sweepAimed(connection, {.direction = 0, .aimsAfter = riseBeforeAiming});
        if (world_.hero().wallJump)
            for (const Jump::Walls walls : {Jump::Walls::zigzagged, Jump::Walls::climbed})
                sweepAimed(connection, {.direction = direction, .walls = walls});
        if (!takesLadderOrDoor(connection)) sweepCopies(connection, connection.presses);
    }

    /// The hero may also stop there first, and press up or down by itself.
    void addLadderOrDoor(const Connection& connection) {
        sweepCopies(connection, connection.presses);
        if (run_.states.front().hero.climbing) return;
        const Buttons first = connection.firstButtons();
        if (sideOf(first) != 0) sweepCopies(connection, {.last = {.down = first.down, .up = first.up}});

        std::vector<int> ticksThere;
        for (int tick = 1; tick <= run_.lastFooting && sideOf(run_.buttons) != 0; ++tick)
            if (targetAt(connection, tick) != nullptr && sim::waysIn(world_, run_.states[tick]) != Buttons{})
                ticksThere.push_back(tick);
        if (ticksThere.empty()) return;
        const int braking = planning_.stepper.ticksIn(world_.hero().brakeTime / 2);
        if (std::optional<Draft> stop =
                stopAfter(planning_, run_, std::max(1, ticksThere[ticksThere.size() / 2] - braking)))
            drafts_.push_back(std::move(*stop));
    }

    static int directionOf(const Connection& connection) {
        return connection.to.feet.x < connection.from.feet.x ? -1 : 1;
    }

    bool takesLadderOrDoor(const Connection& connection) const {
        const Buttons first = connection.firstButtons();
        return !hasJumpOrDash(connection.presses) && (first.up || first.down || run_.states.front().hero.climbing);
    }

    const sim::Body* targetAt(const Connection& connection, int tick) const {
        return targetOf(planning_.places, connection, run_.states[tick], run_.states[tick].hero.feet);
    }

    const sim::Body* anyTargetAt(int tick) const {
        for (const Connection* connection : connections_)
            if (const sim::Body* target = targetAt(*connection, tick)) return target;
        return nullptr;
    }

    bool mayHelp(int tick) const {
        return (meetsObstacle_ && tick >= run_.ticks() - planning_.stepper.ticksIn(beforeObstacle)) ||
               anyTargetAt(tick) != nullptr;
    }

    bool canJumpAt(int tick) const { return !sim::usefulPresses(world_, run_.states[tick]).empty(); }

    void sweepJumps(Jump::Press press, TickTest isCalledFor) {
        const auto sweepTowards = [&](int direction) {
            sweep(betweenJumps, [&](int tick) -> std::optional<Draft> {
                if (!isCalledFor(tick) || !canJumpAt(tick)) return std::nullopt;
                return fly(tick, {.direction = direction, .press = press}, anyTargetAt(tick));
            });
        };
        if (!run_.buttons.up && !run_.buttons.down) return sweepTowards(sideOf(run_.buttons));
        sweepTowards(1);
        sweepTowards(-1);
    }

    void sweepAimed(const Connection& connection, const Jump& jump) {
        sweep(betweenJumps, [&](int tick) -> std::optional<Draft> {
            const bool falls = run_.states[tick].hero.isInAir();
            if (jump.press == Jump::Press::none ? !falls : !canJumpAt(tick)) return std::nullopt;
            const sim::Body* target = targetAt(connection, tick);
            return target != nullptr ? std::optional(fly(tick, jump, target)) : std::nullopt;
        });
    }

    void sweepCopies(const Connection& connection, const Leg& presses) {
        if (presses.holds.empty() && presses.last == run_.buttons) return;
        sweep(betweenCopies, [&](int tick) -> std::optional<Draft> {
            if (tick > run_.lastFooting || targetAt(connection, tick) == nullptr) return std::nullopt;
            Draft draft = draftAt(tick);
            for (const Hold& hold : presses.holds) draft.leg.append(hold.buttons, hold.ticks);
            draft.leg.lastTicks = presses.lastTicks;
            draft.leg.endWith(presses.last, Ending::arrival);
            const bool arrives = planning_.player.play(draft.end, presses).has_value();
            return arrives ? std::optional(std::move(draft)) : std::nullopt;
        });
    }

    Draft draftAt(int tick) const {
        Draft draft{run_.upTo(tick), run_.states[tick]};
        draft.firstHoldOfFlight = draft.leg.holds.size();
        return draft;
    }

    Draft fly(int tick, const Jump& jump, const sim::Body* aimedAt) {
        Draft draft = draftAt(tick);
        std::optional<Target> target;
        if (aimedAt != nullptr) target.emplace(world_, draft.end, *aimedAt);
        Flight flight(world_, draft.end, jump, target ? &*target : nullptr);
        for (bool goesOn = true; goesOn;) {
            goesOn = flight.step() && flight.state().hero.feet.y < lowest_;
            planning_.stepper.count(1);
            draft.leg.append(flight.state().hero.held, 1);
        }
        draft.end = flight.state();
        draft.leg.endWith(draft.end.hero.held, Ending::arrival);
        return draft;
    }

    /// Tries something on ticks of the run-up, so many seconds apart.
    void sweep(double seconds, FunctionRef<std::optional<Draft>(int tick)> attempt) {
        std::vector<Draft> alike;
        const int stride = planning_.stepper.ticksIn(seconds);
        bool followsMiss = false;
        const auto addMiddle = [&](bool endsInMiss) {
            if (alike.empty()) return;
            Draft& middle = drafts_.emplace_back(std::move(alike[alike.size() / 2]));
            if (followsMiss && endsInMiss) middle.widestWindow = (static_cast<int>(alike.size()) + 1) * stride - 1;
            alike.clear();
        };
        // The last tick of coyote time gives the longest jump, so it must be among them.
        int longest = std::clamp(run_.lastFooting, 0, lastTick_);
        while (longest < lastTick_ && run_.states[longest + 1].hero.coyoteTicks > 0) ++longest;
        const auto nextAfter = [&](int tick) { return tick + 1 + (longest + (stride - 1) * (tick + 1)) % stride; };

        for (int tick = 0; tick <= lastTick_ && !planning_.stepper.isStopped(); tick = nextAfter(tick)) {
            std::optional<Draft> draft = attempt(tick);
            const bool counts = draft && isOfUse(draft->end);
            if (!counts || (!alike.empty() && !endsAlike(alike.back().end, draft->end)))
                addMiddle(draft || tick > longest);
            if (alike.empty() && !counts) followsMiss = draft.has_value();
            if (counts) alike.push_back(std::move(*draft));
        }
        addMiddle(false);
    }

    bool endsAlike(const sim::State& one, const sim::State& other) const {
        if (one.finished || other.finished) return one.finished == other.finished;
        const Place a = planning_.places.placeOf(one);
        const Place b = planning_.places.placeOf(other);
        return a.isLike(b) && (a.on == b.on || std::abs(a.feet.y - b.feet.y) < world_.hero().size.y / 2);
    }

    /// Whether it gets the hero anywhere that the run-up does not.
    bool isOfUse(const sim::State& end) const {
        if (isOver(end)) return solver::meetsAim(world_, end) && !run_.states.back().finished;
        if (end.hero.isInAir()) return false;
        const Place to = planning_.places.placeOf(end);
        if (!to.isLike(from_) || (!to.isOnGround() && to.on != from_.on)) return true;
        if (run_.diesOnFoot() && (!to.isOnGround() || run_.buttons == Buttons{}))
            return end.tick > run_.states.back().tick;
        const Vec2 size = world_.hero().size;
        return to.isOnGround() && !contains(swept(run_.covered, rectAround({}, {2 * size.x, size.y})), to.feet);
    }

    Planning& planning_;
    const sim::World& world_;
    const RunUp& run_;
    std::vector<Draft>& drafts_;
    Place from_;
    double lowest_ = 0;                           // px: no flight is followed below it
    bool meetsObstacle_ = false;                  // on the way on
    int lastTick_;                                // of the run-up, on which anything is pressed
    std::vector<const Connection*> connections_;  // that lead on from somewhere along it
};

}  // namespace

void addJumpingLegs(Planning& planning, const RunUp& run, Effort effort, std::vector<Draft>& drafts) {
    JumpSweeper(planning, run, drafts).add(effort);
}

}  // namespace ledge::routes
