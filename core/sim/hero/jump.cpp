#include "sim/hero/jump.h"

#include "sim/hero/flight.h"
#include "sim/hero/ground.h"
#include "sim/hero/run.h"

namespace ledge::sim {
namespace {

/// s. Without it, a hero that brakes at once would not get away from the wall.
constexpr double wallShoveTime = 0.12;

void takeOff(const Tick& tick, double height, Rise rise) {
    Hero& hero = tick.hero;
    if (hero.dashTicks > 0) endDash(tick);
    if (hero.climbing) hero.risesFromLadder = true;
    if (!hero.isInAir()) leaveGround(tick.settings, hero);
    startRise(tick.settings, hero, height, rise);
    hero.coyoteTicks = hero.bufferTicks = 0;
}

void jump(const Tick& tick) {
    takeOff(tick, tick.settings.jumpHeight, tick.settings.jumpEasing ? Rise::eased : Rise::held);
    tick.report(EventType::jumped);
}

void wallJump(const Tick& tick) {
    Hero& hero = tick.hero;
    hero.carried = {};
    jump(tick);
    hero.facing = static_cast<std::int8_t>(-hero.wall);
    hero.shoveTicks = tick.ticksIn(wallShoveTime);
    setRun(hero, hero.facing * tick.settings.runSpeed);
}

void jumpInMidair(const Tick& tick) {
    tick.hero.carried.y = 0;
    jump(tick);
}

bool bounce(const Tick& tick) {
    const Body& ground = *tick.world.find(tick.hero.on);
    if (ground.bounce <= 0) return false;
    takeOff(tick, ground.bounce, Rise::free);
    tick.report(EventType::bounced, ground.id);
    return true;
}

bool drop(const Tick& tick) {
    Hero& hero = tick.hero;
    const auto tops = topsToDropThrough(tick.world, tick.before);
    if (tops.empty()) return false;

    for (const TopId top : tops) tick.state.droppingThrough.append(top);
    if (hero.dashTicks > 0) endDash(tick);
    leaveGround(tick.settings, hero);
    hero.bufferTicks = 0;
    return true;
}

void answerPress(const Tick& tick) {
    Hero& hero = tick.hero;
    if (hero.isStanding() && tick.buttons.down && drop(tick)) return;
    const JumpKind kind = jumpOpenTo(tick.medium, hero);
    if (kind == JumpKind::ground) jump(tick);
    if (kind == JumpKind::wall) wallJump(tick);
    if (kind == JumpKind::air) ++hero.airJumpsUsed;
    if (kind == JumpKind::air || kind == JumpKind::stroke) jumpInMidair(tick);
}

}  // namespace

JumpKind jumpOpenTo(const Medium& medium, const Hero& hero) {
    if (!hero.isInAir() || hero.coyoteTicks > 0) return JumpKind::ground;
    if (medium.swims()) return JumpKind::stroke;
    if (hero.wall != 0) return JumpKind::wall;
    return hero.airJumpsUsed < medium.settings().airJumps ? JumpKind::air : JumpKind::none;
}

bool canDrop(const World& world, const State& state) {
    return state.hero.isStanding() && !topsToDropThrough(world, state).empty();
}

void rebound(const Tick& tick, double height) {
    Hero& hero = tick.hero;
    hero.carried.y = 0;
    takeOff(tick, height, Rise::free);
    hero.risesFromLadder = false;
    hero.airJumpsUsed = 0;
    hero.canDash = true;
}

void jumpOrDrop(const Tick& tick) {
    Hero& hero = tick.hero;
    if (!tick.buttons.jump && releaseCutsRise(hero)) cutRise(tick.settings, hero);
    if (tick.buttons.jump && !hero.held.jump) {
        // A landing can first be jumped from on the tick after it.
        const std::int32_t grace = tick.ticksIn(tick.settings.jumpBuffer);
        hero.bufferTicks = grace > 0 ? grace + 2 : 1;
    }

    const bool bounced = hero.isStanding() && bounce(tick);
    if (!bounced && hero.bufferTicks > 0) answerPress(tick);

    if (hero.bufferTicks > 0) --hero.bufferTicks;
    if (hero.coyoteTicks > 0) --hero.coyoteTicks;
}

}  // namespace ledge::sim
