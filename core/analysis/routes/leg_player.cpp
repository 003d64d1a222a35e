#include "analysis/routes/leg_player.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "analysis/solver/aim.h"

namespace ledge::routes {
namespace {

constexpr double secondsOverdue = 2;    // after which the end of a leg is no longer waited for
constexpr double secondsToAct = 0.08;   // after an arrival
constexpr double secondsToGoal = 0.5;   // after a landing just short of it
constexpr double secondsToJump = 0.25;  // after a step onto another floor

/// The first tick from that one on whose buttons are not those of the tick before. It must be within the way, or its
/// end.
std::int64_t nextChange(const Replay& way, std::int64_t tick) {
    return std::ranges::lower_bound(way.holds(), tick, {}, &Replay::Hold::until)->until;
}

}  // namespace

bool LegPlayer::hold(sim::State& state, Buttons buttons, int ticks) {
    for (; ticks > 0; --ticks) {
        const bool wasInAir = state.hero.isInAir();
        stepper_.step(state, buttons);
        if (isOver(state) || (wasInAir && !state.hero.isInAir())) return false;
    }
    return true;
}

std::optional<int> LegPlayer::play(sim::State& state, const Leg& leg, std::size_t firstHold) {
    for (const Hold& each : std::span(leg.holds).subspan(firstHold))
        if (!hold(state, each.buttons, each.ticks)) return std::nullopt;

    const int most = leg.lastTicks + (leg.ending == Ending::passing ? 0 : stepper_.ticksIn(secondsOverdue));
    for (int ticks = 1; ticks <= most; ++ticks) {
        const sim::Hero before = state.hero;
        stepper_.step(state, leg.last);
        if (isOver(state) || places_.hasArrived(before, state)) return ticks;
        if (leg.ending == Ending::stop && isStill(state.hero)) return ticks;
    }
    return leg.ending == Ending::passing ? std::optional(most) : std::nullopt;
}

sim::State LegPlayer::endOf(sim::State state, const Leg& leg) {
    play(state, leg);
    return state;
}

bool LegPlayer::record(sim::State& state, Leg& leg) {
    Place from = places_.placeOf(state);  // where the run-up ends
    std::size_t first = 0;
    for (; first < leg.holds.size() && !state.hero.isInAir() && !leg.holds[first].buttons.jump; ++first) {
        if (!hold(state, leg.holds[first].buttons, leg.holds[first].ticks)) return false;
        from.feet = state.hero.feet;
    }
    const std::optional<int> lastTicks = play(state, leg, first);
    leg.reachesGoal = solver::meetsAim(stepper_.world(), state);
    if (!lastTicks || (!leg.reachesGoal && (isOver(state) || state.hero.isInAir()))) return false;

    leg.lastTicks = *lastTicks;
    leg.to = places_.placeOf(state);
    const Vec2 size = stepper_.world().hero().size;
    const Vec2 across = leg.to.feet - from.feet;
    const bool isAlong = leg.ending == Ending::arrival && from.isLike(leg.to) && std::abs(across.y) < size.y / 2 &&
                         std::abs(across.x) > size.x;
    leg.side = !isAlong ? 0 : across.x > 0 ? 1 : -1;
    leg.middle = from.feet.x + across.x / 2;
    leg.isSound = leg.reachesGoal || isSound(state, leg);
    return true;
}

bool LegPlayer::works(const sim::State& end, const Leg& leg) {
    if (isOver(end)) return solver::meetsAim(stepper_.world(), end);
    if (end.hero.isInAir()) return false;
    if (leg.reachesGoal) return goesOnToGoal(end, directionsOf(end.hero));

    const Place place = places_.placeOf(end);
    if (!place.isLike(leg.to) || (place.feet.x - leg.middle) * leg.side < 0) return false;
    // One floor may have several levels, or several platforms along its track.
    const HeroSettings& hero = stepper_.world().hero();
    const Vec2 room = place.isOnGround() ? Vec2{std::numeric_limits<double>::max(), hero.size.y}
                                         : Vec2{2 * places_.jumpRange(), hero.jumpHeight};
    const bool isThere =
        leg.ending != Ending::arrival || place.on == leg.to.on || contains(rectAround(leg.to.feet, room), place.feet);
    return isThere && (!leg.isSound || isSound(end, leg));
}

std::vector<Leg> LegPlayer::legsOf(sim::State state, const Replay& way) {
    std::vector<Leg> legs;
    sim::State start = state;
    Leg leg = legFrom(state.hero);
    leg.holds.front().ticks = 0;
    for (std::int64_t tick = 0; tick < way.ticks(); ++tick) {
        const sim::Hero before = state.hero;
        stepper_.step(state, way.at(tick));
        leg.append(way.at(tick), 1);
        const bool runsUp = !before.isInAir() && sideOf(way.at(tick)) != 0 && jumpsSoon(way, tick + 1);
        const bool arrives = state.finished || (places_.hasArrived(before, state) && !runsUp);
        const bool stops = isStill(state.hero) && !isStill(before);
        if (!arrives && !stops && !passes(leg, state, way, tick + 1)) continue;

        leg.endWith(way.at(tick), arrives ? Ending::arrival : stops ? Ending::stop : Ending::passing);
        record(start, leg);
        legs.push_back(std::move(leg));
        start = state;
        leg = legFrom(state.hero);
        leg.holds.front().ticks = 0;
    }
    return legs;
}

/// Whether a leg that has taken the way as far as that tick is cut off there: at its end, or amid a long run.
bool LegPlayer::passes(const Leg& leg, const sim::State& state, const Replay& way, std::int64_t tick) const {
    if (tick == way.ticks()) return true;
    const Hold& run = leg.holds.back();
    if (state.hero.isInAir() || run.buttons == Buttons{} || run.ticks < stepper_.ticksIn(passingTime)) return false;
    return nextChange(way, tick) - tick >= stepper_.ticksIn(longestRunUp - passingTime);
}

/// A step onto another floor just before a jump may not be needed, if the jump comes sooner or later.
bool LegPlayer::jumpsSoon(const Replay& way, std::int64_t tick) const {
    const std::int64_t change = nextChange(way, tick);
    return way.at(change).jump && !way.at(change - 1).jump && change - tick < stepper_.ticksIn(secondsToJump);
}

bool LegPlayer::isSound(const sim::State& end, const Leg& leg) {
    if (leg.ending == Ending::stop) return !leg.to.isOnGround() || places_.isSafe(end);
    return stepper_.world().find(end.hero.on)->bounce > 0 || hasTimeToAct(end);
}

/// Whether a player who lets go a moment late still stays on its feet.
bool LegPlayer::hasTimeToAct(sim::State state) {
    for (const Buttons buttons : {directionsOf(state.hero), Buttons{}})
        for (int left = stepper_.ticksIn(secondsToAct); left > 0 && !isOver(state); --left)
            stepper_.step(state, buttons);
    return state.finished || !state.hero.isInAir();
}

bool LegPlayer::goesOnToGoal(sim::State state, Buttons buttons) {
    for (int left = stepper_.ticksIn(secondsToGoal); left > 0 && !isOver(state); --left) stepper_.step(state, buttons);
    return solver::meetsAim(stepper_.world(), state);
}

}  // namespace ledge::routes
