#include "sim/sprite_cues.h"

#include <algorithm>
#include <cmath>

#include "sim/facing.h"
#include "sim/hero/life.h"
#include "sim/pose.h"
#include "sim/presence.h"
#include "sim/while_paths.h"

namespace ledge::sim {
namespace {

/// Of an activity that lasts so many seconds, of which some ticks are left.
SpriteCue countdownCue(const World& world, Activity activity, double span, std::int32_t ticksLeft) {
    const double elapsed = std::max(0.0, span - world.secondsAt(ticksLeft));
    return {.activity = activity, .clock = elapsed, .elapsed = elapsed, .span = span};
}

/// The state does not say when a rise began, but the speed that is left does.
SpriteCue risingCue(const HeroSettings& settings, const Hero& hero) {
    const bool isEased = hero.rise == Rise::eased;
    const double span = isEased ? settings.jumpTime : std::sqrt(2 * settings.jumpHeight / settings.gravity);
    const double elapsed = isEased ? hero.riseSeconds : std::max(0.0, span + hero.fall / settings.gravity);
    return {.activity = hero.airJumpsUsed > 0 ? Activity::airJump : Activity::jump,
            .clock = elapsed,
            .elapsed = elapsed,
            .span = span};
}

/// Its time is the way that it has come on the ladder, so its limbs stop when it does.
SpriteCue climbingCue(const World& world, const State& state) {
    const Body* ladder = world.find(state.hero.on);
    const Vec2 onLadder = ladder ? poseOf(world, state, *ladder).undo(state.hero.feet) : state.hero.feet;
    return {.activity = Activity::climb, .clock = (onLadder.x / 2 - onLadder.y) / world.hero().climbSpeed};
}

SpriteCue cueOfHeroState(const World& world, const State& state) {
    const Hero& hero = state.hero;
    const HeroSettings& settings = world.hero();
    const double now = world.secondsAt(state.tick);
    const bool pushes = hero.pushing != BodyId::none;
    switch (hero.state) {
        case HeroState::idle:
            break;
        case HeroState::runningLeft:
        case HeroState::runningRight:
            return {.activity = pushes ? Activity::push : Activity::run, .clock = now};
        case HeroState::jumping:
            return risingCue(settings, hero);
        case HeroState::falling:
            return {.activity = Activity::fall,
                    .clock = now,
                    .elapsed = std::max(0.0, hero.fall / settings.gravity),
                    .span = settings.maxFallSpeed / settings.gravity};
        case HeroState::wallSliding:
            return {.activity = Activity::wallSlide, .clock = now};
        case HeroState::dashing:
            return countdownCue(world, Activity::dash, settings.dashTime, hero.dashTicks);
        case HeroState::dead:
            return countdownCue(world, Activity::die, secondsDead, hero.deadTicks);
        case HeroState::climbing:
            return climbingCue(world, state);
        case HeroState::swimming:
            return {.activity = Activity::swim, .clock = now};
    }
    return {.activity = pushes ? Activity::push : Activity::idle, .clock = now, .standsStill = !pushes};
}

/// Whether its own motion takes it anywhere on the next tick, if nothing sets it off or stops it.
bool isOnItsWay(const World& world, const State& state, const Body& body) {
    if (!body.mover) return false;
    const double dt = world.secondsAt(1);
    Clock now = clockOf(world, state);
    double onwards = dt;
    if (body.runsWhile) {
        now.sinceRespawn = secondsRun(world, state, *body.runsWhile);
        if (!holds(world, state, body.runsWhile->condition))
            onwards = body.runsWhile->turnsBack ? -std::min(dt, now.sinceRespawn) : 0;
    }
    Progress progress = progressOf(state, body.id);
    const Vec2 here = body.mover->offsetAt(now, progress);
    if (body.isTriggered()) body.mover->advance(progress, {}, dt);
    return body.mover->offsetAt({now.seconds + onwards, now.sinceRespawn + onwards}, progress) != here;
}

/// The checkpoint that the hero would respawn at, or a switch that is on.
bool isTurnedOn(const World& world, const State& state, const Body& body) {
    const auto* lever = std::get_if<Switch>(&*body.role);
    if (lever == nullptr) return state.checkpoint == body.id;
    if (!lever->counter.empty()) return counterValue(world, state, counterIdOf(lever->counter)) > 0;
    return std::ranges::any_of(
        targetsOf(body), [&](const std::string& target) { return progressOf(state, bodyIdOf(target)) != Progress{}; });
}

/// A member of a prefab is carried by its instance, which has no picture of its own: the member is what walks.
bool isGoingSomewhere(const World& world, const State& state, const Body& body) {
    const Body* parent = world.parentOf(body);
    return isOnItsWay(world, state, body) ||
           (parent != nullptr && !parent->isSurface() && !parent->hasParts && isGoingSomewhere(world, state, *parent));
}

}  // namespace

int facingOf(const Hero& hero) {
    if (hero.state == HeroState::runningLeft) return -1;
    if (hero.state == HeroState::runningRight) return 1;
    return hero.state == HeroState::wallSliding && hero.wall != 0 ? hero.wall : hero.facing;
}

SpriteCue heroCueOf(const World& world, const State& state) {
    SpriteCue cue = cueOfHeroState(world, state);
    cue.facing = facingOf(state.hero);
    return cue;
}

SpriteCue cueOf(const World& world, const State& state, const Body& body) {
    const Clock now = clockOf(world, state);
    SpriteCue cue{.animation = body.details->look.animation, .clock = now.seconds, .elapsed = now.sinceRespawn};
    if (isTurnedOn(world, state, body))
        cue.activity = Activity::active;
    else if (isGoingSomewhere(world, state, body))
        cue.activity = Activity::run;
    // What is stood on does not turn round, and nor does what only rides on that.
    const Body* parent = world.parentOf(body);
    const bool onlyRides = !body.mover && parent != nullptr && (parent->isSurface() || parent->hasParts);
    if (!body.isSurface() && !onlyRides) cue.facing = facingOf(world, state, body);
    return cue;
}

}  // namespace ledge::sim
