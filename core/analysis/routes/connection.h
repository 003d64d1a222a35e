#pragma once

#include "analysis/routes/leg.h"

namespace ledge::routes {

/// A part of a known way that leads from one floor to another, or over something.
struct Connection {
    Place from;
    Place to;
    Leg presses;      // from the last tick on the floor
    double left = 0;  // px to a goal from its end
    Rect takeoffs;    // holds the feet of a hero that might make it too

    Buttons firstButtons() const { return presses.holds.empty() ? presses.last : presses.holds.front().buttons; }
};

/// Whether a hero that holds those directions is running away from where the connection leads.
bool leadsBack(const sim::World& world, const Connection& connection, Buttons directions);

/// The body that the connection leads to, or one on the same track, if that will be within reach of a hero who takes
/// off from `feet` so many ticks after that state. Null if there is none.
const sim::Body* targetOf(const Places& places, const Connection& connection, const sim::State& state, Vec2 feet,
                          int ticksAhead = 0);

}  // namespace ledge::routes
