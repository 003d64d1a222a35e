#pragma once

#include <optional>
#include <string_view>

#include "motion/mover.h"

namespace ledge {

/// One pass of a repeating path along a straight leg at an even speed, for those who follow many platforms. While it
/// lasts it gives the bits of `Mover::offsetAt`, by the same sums, with no search for the lap or the leg.
struct StraightRun {
    double begins = 0;  // s on the clock; a hair within the leg, so that rounding cannot tell otherwise
    double ends = 0;

    double headStart = 0;  // s
    double lapStart = 0;   // s, with the head start
    double tripStart = 0;  // s into the lap
    double origin = 0;     // s along the route at which the trip starts
    double heading = 1;    // -1 on the way back
    double legStart = 0;   // s along the route
    double legSeconds = 1;
    Vec2 from = {};
    Vec2 to = {};

    bool covers(double seconds) const { return seconds > begins && seconds < ends; }

    Vec2 offsetAt(double seconds) const {
        const double alongRoute = origin + heading * (headStart + seconds - lapStart - tripStart);
        return lerp(from, to, (alongRoute - legStart) / legSeconds);
    }
};

/// The one that covers that time, if there is one. `kind` is that of the motion that made the mover.
std::optional<StraightRun> straightRunOf(std::string_view kind, const Mover& mover, double seconds);

}  // namespace ledge
