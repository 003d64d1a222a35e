#include "sim/hero/run.h"

#include "sim/hero/flight.h"

namespace ledge::sim {
namespace {

/// Goes `seconds` further along a ramp that takes `duration` in all. Returns the seconds left over at its end.
double followRamp(Hero& hero, double duration, double seconds) {
    const double needed = (1 - hero.rampShare) * duration;
    if (seconds < needed * (1 - 1e-9)) {
        hero.rampShare += seconds / duration;
        return 0;
    }
    hero.rampShare = 1;
    return std::max(0.0, seconds - needed);
}

/// Returns the seconds left over once it is at rest.
double brake(const HeroSettings& settings, Hero& hero, double seconds) {
    if (hero.ramp != Ramp::braking)
        hero.rampShare = timeToReach(settings.brakeEasing, 1 - std::min(1.0, std::abs(hero.run) / settings.runSpeed));
    hero.ramp = Ramp::braking;
    const double leftOver = followRamp(hero, settings.brakeTime, seconds);
    hero.run = std::copysign(settings.runSpeed * (1 - ease(settings.brakeEasing, hero.rampShare)), hero.run);
    if (hero.run == 0) setRun(hero, 0);
    return leftOver;
}

void accelerate(const HeroSettings& settings, Hero& hero, int way, double seconds) {
    if (hero.ramp != Ramp::accelerating)
        hero.rampShare = timeToReach(settings.accelEasing, std::min(1.0, std::abs(hero.run) / settings.runSpeed));
    hero.ramp = Ramp::accelerating;
    followRamp(hero, settings.accelTime, seconds);
    hero.run = way * settings.runSpeed * ease(settings.accelEasing, hero.rampShare);
    if (hero.rampShare == 1) setRun(hero, hero.run);
}

void steer(const Tick& tick) {
    Hero& hero = tick.hero;
    const int way = tick.steering();
    if (way != 0) hero.facing = static_cast<std::int8_t>(way);
    if (hero.climbing) return setRun(hero, way * tick.settings.climbSpeed);
    // Speed is kept only while it leans on a wall, so it follows one that gives way, yet turns from one at once.
    if (hero.blocked * hero.run > 0 && way != hero.blocked) setRun(hero, 0);
    if (hero.run == 0 && way == 0) return;

    double seconds = tick.dt * (hero.isStanding() ? tick.world.find(hero.on)->grip : tick.settings.airControl);
    if (seconds == 0) return;
    if (hero.run != 0 && way * hero.run <= 0) seconds = brake(tick.settings, hero, seconds);
    if (way != 0 && way * hero.run >= 0 && seconds > 0) accelerate(tick.settings, hero, way, seconds);
}

void startDash(const Tick& tick) {
    Hero& hero = tick.hero;
    if (hero.climbing) leaveGround(tick.settings, hero);
    hero.canDash = false;
    hero.dashTicks = std::max(1, tick.ticksIn(tick.settings.dashTime));
    hero.shoveTicks = 0;
    hero.rise = Rise::none;
    hero.riseSeconds = hero.fall = 0;
    if (!hero.isStanding()) hero.carried.y = 0;
    setRun(hero, hero.facing * tick.settings.dashDistance * tick.rate / hero.dashTicks);
}

}  // namespace

void setRun(Hero& hero, double speed) {
    hero.run = speed;
    hero.ramp = Ramp::none;
    hero.rampShare = 0;
}

bool canStartDash(const HeroSettings& settings, const Hero& hero) {
    return settings.dashDistance > 0 && hero.dashTicks <= 1 && (hero.canDash || !hero.isInAir());
}

void endDash(const Tick& tick) {
    Hero& hero = tick.hero;
    hero.dashTicks = 0;
    setRun(hero, tick.steering() == hero.facing ? hero.facing * tick.settings.runSpeed : 0);
}

void runAndDash(const Tick& tick) {
    Hero& hero = tick.hero;
    if (hero.dashTicks > 1) {
        --hero.dashTicks;
        return;
    }
    if (hero.dashTicks == 1) endDash(tick);
    if (!hero.isInAir()) {
        hero.canDash = true;
        hero.shoveTicks = 0;
    }

    if (hero.shoveTicks > 0) {
        --hero.shoveTicks;
    } else {
        steer(tick);
    }
    if (tick.buttons.dash && !hero.held.dash && canStartDash(tick.settings, hero)) startDash(tick);
}

}  // namespace ledge::sim
