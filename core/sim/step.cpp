#include "sim/step.h"

#include "sim/hero/climbing.h"
#include "sim/hero/flight.h"
#include "sim/hero/jump.h"
#include "sim/hero/life.h"
#include "sim/hero/move.h"
#include "sim/hero/run.h"
#include "sim/presence.h"
#include "sim/props/move_props.h"
#include "sim/state_members.h"
#include "sim/triggers.h"
#include "sim/while_paths.h"

namespace ledge::sim {
namespace {

void beginTick(State& state) {
    ++state.tick;
    reset(state, resetEachTick);
    state.hero.teleported = false;
    state.counters.beginTick();
}

HeroState stateOf(const Tick& tick) {
    const Hero& hero = tick.hero;
    if (hero.dashTicks > 0) return HeroState::dashing;
    if (hero.climbing) return HeroState::climbing;
    if (hero.isInAir()) {
        if (tick.medium.swims()) return HeroState::swimming;
        if (isWallSliding(tick)) return HeroState::wallSliding;
        return hero.rise != Rise::none && hero.fall < 0 ? HeroState::jumping : HeroState::falling;
    }
    if (hero.run == 0) return HeroState::idle;
    return hero.run < 0 ? HeroState::runningLeft : HeroState::runningRight;
}

void reportFooting(const Tick& tick) {
    Hero& hero = tick.hero;
    const auto tookOff = [&] {
        return tick.state.happened(EventType::jumped) || tick.state.happened(EventType::bounced);
    };
    if (hero.isStanding() && (!tick.before.hero.isStanding() || tookOff())) tick.report(EventType::landed, hero.on);
    hero.risesFromLadder = hero.risesFromLadder && hero.rise != Rise::none;
    hero.boarded = !hero.isInAir() && hero.on != tick.before.hero.on;
    hero.boardedFrom = hero.boarded ? tick.before.hero.on : BodyId::none;
    hero.state = stateOf(tick);
}

void playHero(const Tick& tick) {
    Touches touches;
    takeHold(tick);
    feelSupport(tick);  // before the jump, which takes this tick's platform velocity and is not also carried
    runAndDash(tick);
    jumpOrDrop(tick);
    const auto ranIntoHero = moveHero(tick, touches);
    stopPropsAtHero(tick, {ranIntoHero.begin(), ranIntoHero.end()});
    reportFooting(tick);
    answerTouches(tick, touches);  // last, as a death undoes all the rest
}

}  // namespace

State start(const World& world) {
    State state;
    beginLife(world, state);
    return state;
}

void step(const World& world, State& state, Buttons buttons) {
    const State before = state;
    const Tick tick(world, before, state, buttons);

    beginTick(state);
    advanceTriggered(tick);  // timed platforms need only the clock
    runWhilePaths(tick);
    holdBackSurfaces(tick);
    moveProps(tick);  // from here on, a prop is one more moving surface
    if (state.hero.isDead()) {
        awaitRespawn(tick);
    } else if (!state.finished) {
        playHero(tick);
    }
    finishProps(tick);
    state.hero.held = buttons;
    forgetRested(state);
}

BodyId goalReached(const State& state) {
    for (const Event& event : state.events)
        if (event.type == EventType::finished) return event.object;
    return BodyId::none;
}

}  // namespace ledge::sim
