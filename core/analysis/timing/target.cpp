#include "analysis/timing/target.h"

#include <algorithm>

#include "analysis/ranges.h"
#include "analysis/timing/idle_run.h"
#include "analysis/timing/jump.h"
#include "sim/pose.h"

namespace ledge {

Target::Target(const sim::World& world, const sim::State& state, const sim::Body& body)
    : world_(world), body_(body), firstTick_(state.tick), ahead_(state) {}

Rect Target::boxAt(std::int64_t tick) const {
    const std::int64_t index = body_.canMove() ? tick - firstTick_ : 0;
    while (std::ssize(boxes_) <= index) {
        boxes_.push_back(sim::boundsOf(body_, sim::poseOf(world_, ahead_, body_)));
        if (body_.followsWhile)
            stepWithoutHero(world_, ahead_);
        else
            ++ahead_.tick;
    }
    return boxes_[index];
}

Rect Target::feetAt(std::int64_t tick) const {
    Rect box = boxAt(tick);
    if (body_.followsTrigger) box = united(box, body_.reach);
    if (body_.can.isLadder) return feetTouching(box, world_.hero().size);
    const bool hasLevelTop = body_.polygon.empty() && !body_.isProp() && !body_.followsTrigger &&
                             box.height <= body_.box.height && box.width <= body_.box.width;
    if (hasLevelTop) box.height = 0;
    const HeroSettings& hero = world_.hero();
    return swept(grown(box, hero.stepHeight + hero.cornerNudge), {-hero.size.x / 2, 0, hero.size.x, 0});
}

Rect Target::feetWithin(double seconds) const {
    Rect feet = feetAt(firstTick_);
    for (std::int64_t ticks = 1; body_.canMove() && world_.secondsAt(ticks - 1) <= seconds; ++ticks)
        feet = united(feet, feetAt(firstTick_ + ticks));
    return feet;
}

bool Target::mayBeMet(const sim::State& flying, const FlightEnvelope& envelope, SideSpeeds speeds) const {
    const Vec2 feet = flying.hero.feet;
    const auto isNear = [&](const Rect& area, double seconds) {
        return area.left - feet.x <= speeds.right * seconds + envelope.extraRange() &&
               feet.x - area.right() <= speeds.left * seconds + envelope.extraRange();
    };
    if (!body_.canMove()) {
        const Rect area = feetAt(flying.tick);
        const double seconds = envelope.secondsAbove(area.bottom() - feet.y);
        return seconds >= 0 && isNear(area, seconds);
    }

    const double lowest = std::max(body_.reach.bottom(), boxAt(flying.tick).bottom()) + world_.hero().size.y;
    const double longest = std::min(envelope.secondsAbove(lowest - feet.y), longestFlight);
    for (std::int64_t ticks = 0; world_.secondsAt(ticks) <= longest; ++ticks) {
        const Rect area = feetAt(flying.tick + ticks);
        const double seconds = world_.secondsAt(ticks);
        if (isNear(area, world_.secondsAt(ticks + 1)) && seconds <= envelope.secondsAbove(area.bottom() - feet.y))
            return true;
    }
    return false;
}

}  // namespace ledge
