#include "sim/hero/flight.h"

namespace ledge::sim {
namespace {

/// The share of `jumpTime` times the starting speed that an eased rise has covered at a share of that time.
double easedHeight(Easing easing, double time) { return time - areaUnder(easing, time); }

double easedStartSpeed(const HeroSettings& settings) {
    return settings.jumpHeight / (settings.jumpTime * easedHeight(*settings.jumpEasing, 1));
}

/// Uses up as much of `seconds` as the rise has left.
double followEasedRise(const HeroSettings& settings, Hero& hero, double& seconds) {
    const Easing easing = *settings.jumpEasing;
    const double used = std::clamp(settings.jumpTime - hero.riseSeconds, 0.0, seconds);
    const double from = std::min(1.0, hero.riseSeconds / settings.jumpTime);
    const double to = std::min(1.0, (hero.riseSeconds + used) / settings.jumpTime);
    const double speed = easedStartSpeed(settings);
    const bool over = used < seconds;

    seconds -= used;
    hero.riseSeconds += used;
    hero.fall = hero.carried.y - (over ? 0 : speed * (1 - ease(easing, to)));
    if (over) {
        hero.rise = Rise::free;
        hero.riseSeconds = 0;
    }
    return hero.carried.y * used - speed * settings.jumpTime * (easedHeight(easing, to) - easedHeight(easing, from));
}

double followGravity(double gravity, double fastest, Hero& hero, double seconds) {
    const double gaining = std::clamp((fastest - hero.fall) / gravity, 0.0, seconds);
    const double distance = (hero.fall + gravity * gaining / 2) * gaining;
    hero.fall = gaining < seconds ? std::max(hero.fall, fastest) : hero.fall + gravity * gaining;
    return distance + hero.fall * (seconds - gaining);
}

}  // namespace

void leaveGround(const HeroSettings& settings, Hero& hero) {
    hero.on = BodyId::none;
    hero.climbing = false;
    if (settings.inherit == Inherit::none) hero.carried = {};
    hero.fall = hero.carried.y;
}

void startRise(const HeroSettings& settings, Hero& hero, double height, Rise rise) {
    if (settings.inherit == Inherit::upward) hero.carried.y = std::min(hero.carried.y, 0.0);
    const double speed = rise == Rise::eased ? easedStartSpeed(settings) : std::sqrt(2 * settings.gravity * height);
    hero.fall = hero.carried.y - speed;
    hero.rise = rise;
    hero.riseSeconds = 0;
}

void cutRise(const HeroSettings& settings, Hero& hero) {
    const double own = hero.fall - hero.carried.y;
    if (own < 0) hero.fall -= own * (1 - settings.jumpCut);
    hero.rise = Rise::free;
    hero.riseSeconds = 0;
}

void endRise(Hero& hero) {
    hero.rise = Rise::none;
    hero.riseSeconds = 0;
}

bool isWallSliding(const Tick& tick) {
    const Hero& hero = tick.hero;
    return hero.wall != 0 && hero.wall == hero.blocked && hero.wall == tick.steering() && hero.fall > 0;
}

double fallFor(const Tick& tick, double seconds) {
    const HeroSettings& settings = tick.settings;
    Hero& hero = tick.hero;
    if (hero.dashTicks > 0) return 0;

    if (hero.rise == Rise::eased && !settings.jumpEasing) hero.rise = Rise::held;  // it has left a region that eased it
    if (tick.medium.limitsFall()) hero.fall = std::min(hero.fall, std::max(settings.maxFallSpeed, hero.carried.y));

    double distance = hero.rise == Rise::eased ? followEasedRise(settings, hero, seconds) : 0;
    double fastest = settings.maxFallSpeed;
    if (isWallSliding(tick)) {
        fastest = std::min(fastest, settings.wallSlideSpeed);
        hero.fall = std::min(hero.fall, fastest);
    }
    if (seconds > 0) distance += followGravity(settings.gravity, fastest, hero, seconds);

    if (hero.rise == Rise::held && hero.fall >= hero.carried.y) hero.rise = Rise::free;
    if (hero.rise == Rise::free && hero.fall >= 0) hero.rise = Rise::none;
    return distance;
}

}  // namespace ledge::sim
