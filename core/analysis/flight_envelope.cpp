#include "analysis/flight_envelope.h"

#include <algorithm>
#include <cmath>

namespace ledge {

FlightEnvelope::FlightEnvelope(const Abilities& abilities, const Boost& boost)
    : hero_(abilities.hero), riseGain_(abilities.riseGain) {
    const bool inherits = hero_.inherit != Inherit::none;
    const double upward = inherits ? boost.upward : 0;
    const double grace = hero_.coyoteTime + 2.0 / abilities.tickRate;  // a tick is gained at each end
    speed_ = hero_.runSpeed + abilities.wind + (inherits ? boost.sideways : 0);
    aloft_ = grace;
    height_ = hero_.stepHeight + hero_.cornerNudge + boost.upward * grace;
    addJump(std::max(hero_.jumpHeight, boost.bounce), upward, 1);
    addJump(hero_.jumpHeight, upward, hero_.airJumps);
    addDash();
}

FlightEnvelope::FlightEnvelope(const Abilities& abilities, const sim::Hero& flying)
    : hero_(abilities.hero), riseGain_(abilities.riseGain) {
    const double upward = std::max(0.0, -flying.carried.y);
    speed_ = hero_.runSpeed + abilities.wind + std::abs(flying.carried.x);
    aloft_ = (flying.coyoteTicks + 2.0) / abilities.tickRate;
    height_ = hero_.stepHeight + hero_.cornerNudge;
    addRise(std::max(0.0, -flying.fall), 1);
    if (flying.coyoteTicks > 0 || flying.rise == sim::Rise::eased) addJump(hero_.jumpHeight, upward, 1);
    addJump(hero_.jumpHeight, upward, std::max(0, hero_.airJumps - flying.airJumpsUsed));
    addDash();
}

void FlightEnvelope::addDash() {
    if (hero_.dashDistance == 0) return;
    aloft_ += hero_.dashTime;
    falls_ += 1;
}

void FlightEnvelope::addJump(double height, double upward, double count) {
    double speed = std::sqrt(2 * hero_.gravity * riseGain_ * height) + upward;
    if (hero_.jumpEasing) {
        // Released at the right moment, an eased rise turns what speed it has left into more height.
        const double easedStart = height / (hero_.jumpTime * (1 - areaUnder(*hero_.jumpEasing, 1)));
        speed = std::max(speed, easedStart * hero_.jumpCut + upward);
        height_ += count * (height + upward * hero_.jumpTime);
        aloft_ += count * hero_.jumpTime;
    }
    addRise(speed, count);
}

void FlightEnvelope::addRise(double speed, double count) {
    height_ += count * speed * speed / (2 * hero_.gravity);
    aloft_ += count * speed / hero_.gravity;
    falls_ += count;
}

double FlightEnvelope::secondsToFall(double distance) const {
    const double top = hero_.maxFallSpeed;
    const double toTopSpeed = top * top / (2 * hero_.gravity);
    return distance <= toTopSpeed ? std::sqrt(2 * distance / hero_.gravity) : (distance + toTopSpeed) / top;
}

double FlightEnvelope::secondsAbove(double drop) const {
    if (drop < -height_) return -1;
    // The longest flight shares the descent equally among its falls.
    return aloft_ + falls_ * secondsToFall((height_ + drop) / falls_);
}

double FlightEnvelope::rangeAt(double drop) const {
    return drop < -height_ ? -1 : speed_ * secondsAbove(drop) + extraRange();
}

bool FlightEnvelope::reaches(const Rect& from, const Rect& to) const {
    return gapBetween(from, to) <= rangeAt(to.bottom() - from.top);
}

Rect FlightEnvelope::airspaceFrom(const Rect& from, double lowest) const {
    const double bottom = std::max(lowest, from.bottom());
    const double range = rangeAt(bottom - from.top);
    return rectBetween({from.left - range, from.top - height_}, {from.right() + range, bottom});
}

Abilities abilitiesFrom(const sim::World& world, const AbilityMap& map, const Rect& feet, const Boost& boost) {
    if (!map.hasRegions()) return map.anywhere();
    const double deadlyDepth = world.settings().bounds.bottom() + world.hero().size.y;
    // A dash that began in a region may still be under way.
    const Abilities& most = map.anywhere();
    const Rect start = grown(feet, most.hero.dashDistance + (most.hero.runSpeed + most.wind) * world.secondsAt(1));
    // A flight gets to each region with only what those before it gave.
    constexpr int longestChain = 8;
    Abilities abilities = map.within(start);
    for (int link = 0; link < longestChain; ++link) {
        const Abilities more = map.within(FlightEnvelope(abilities, boost).airspaceFrom(start, deadlyDepth));
        if (more == abilities) return abilities;
        abilities = more;
    }
    return most;
}

}  // namespace ledge
