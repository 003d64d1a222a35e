#include "analysis/solver/flight_envelope.h"

#include <algorithm>
#include <cmath>

namespace ledge::solver {

FlightEnvelope::FlightEnvelope(const LevelSettings& settings, const Boost& boost) : hero_(settings.hero) {
    const bool inherits = hero_.inherit != Inherit::none;
    const double upward = inherits ? boost.upward : 0;
    const double grace = hero_.coyoteTime + 2.0 / settings.tickRate;  // a tick is gained at each end
    speed_ = hero_.runSpeed + (inherits ? boost.sideways : 0);
    aloft_ = grace;
    height_ = hero_.stepHeight + hero_.cornerNudge + boost.upward * grace;
    addJump(std::max(hero_.jumpHeight, boost.bounce), upward, 1);
    addJump(hero_.jumpHeight, upward, hero_.airJumps);
    if (hero_.dashDistance > 0) {
        aloft_ += hero_.dashTime;
        falls_ += 1;
    }
}

void FlightEnvelope::addJump(double height, double upward, double count) {
    double speed = std::sqrt(2 * hero_.gravity * height) + upward;
    if (hero_.jumpEasing) {
        // Released at the right moment, an eased rise turns what speed it has left into more height.
        const double easedStart = height / (hero_.jumpTime * (1 - areaUnder(*hero_.jumpEasing, 1)));
        speed = std::max(speed, easedStart * hero_.jumpCut + upward);
        height_ += count * (height + upward * hero_.jumpTime);
        aloft_ += count * hero_.jumpTime;
    }
    height_ += count * speed * speed / (2 * hero_.gravity);
    aloft_ += count * speed / hero_.gravity;
    falls_ += count;
}

double FlightEnvelope::secondsToFall(double distance) const {
    const double top = hero_.maxFallSpeed;
    const double toTopSpeed = top * top / (2 * hero_.gravity);
    return distance <= toTopSpeed ? std::sqrt(2 * distance / hero_.gravity) : (distance + toTopSpeed) / top;
}

double FlightEnvelope::rangeAt(double drop) const {
    // The longest flight shares the descent equally among its falls.
    const double seconds = aloft_ + falls_ * secondsToFall(std::max(0.0, height_ + drop) / falls_);
    return speed_ * seconds + hero_.dashDistance + 2 * hero_.cornerNudge;
}

bool FlightEnvelope::reaches(const Rect& from, const Rect& to) const {
    const double drop = to.bottom() - from.top;
    const double gap = std::max(to.left - from.right(), from.left - to.right());
    return drop >= -height_ && gap <= rangeAt(drop);
}

}  // namespace ledge::solver
