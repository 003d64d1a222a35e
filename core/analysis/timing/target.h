#pragma once

#include <vector>

#include "analysis/flight_envelope.h"
#include "sim/state.h"
#include "sim/world.h"

namespace ledge {

/// The fastest that a flight can go to each side, in px/s.
struct SideSpeeds {
    double left = 0;
    double right = 0;
};

/// A surface that a jump is meant for, and where it will be on each tick from some state on.
class Target {
public:
    /// The world must outlive it.
    Target(const sim::World& world, const sim::State& state, const sim::Body& body);

    const sim::Body& body() const { return body_; }
    /// Its bounds. A triggered platform is taken to stay where it is.
    Rect boxAt(std::int64_t tick) const;
    /// Holds the feet of a hero that gets onto it within that many seconds.
    Rect feetWithin(double seconds) const;
    /// False if no flight from the hero's place in that state can be there at the same time as the target.
    bool mayBeMet(const sim::State& flying, const FlightEnvelope& envelope, SideSpeeds speeds) const;

private:
    Rect feetAt(std::int64_t tick) const;

    const sim::World& world_;
    const sim::Body& body_;
    std::int64_t firstTick_;
    mutable sim::State ahead_;         // at the first tick that has no box yet
    mutable std::vector<Rect> boxes_;  // for each tick
};

}  // namespace ledge
