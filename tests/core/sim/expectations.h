#pragma once

#include <functional>
#include <string>

#include "core/sim/run.h"

// The words that scenarios are written in. Each gives an empty text if all is well, and else what is wrong. Times are
// in seconds, so that a scenario means the same at any tick rate.
namespace ledge::test {

using Check = std::function<QString(const Moment&)>;
using Expectation = std::function<QString(const Run&)>;

/// Px that the rules leave open where they say "exactly".
inline constexpr double exactly = 1e-6;

// When the checks must hold. The first tick on which one does not is reported.
Expectation during(double from, double to, const std::vector<Check>& checks);
Expectation at(double seconds, const std::vector<Check>& checks);
Expectation after(double seconds, const std::vector<Check>& checks);
Expectation throughout(const std::vector<Check>& checks);
Expectation atTheEnd(const std::vector<Check>& checks);

/// At just these times, to within two ticks.
Expectation happens(EventType type, const std::vector<double>& times);
Expectation never(EventType type);
Expectation diesOf(DeathCause cause, double seconds);

/// The highest that the feet get from then on, allowing for an apex between two ticks.
Expectation peaksAt(double y, double from = 0, double within = 0.01);

Check standsOn(const std::string& id);
Check isStanding();
Check isInTheAir();
Check stateIs(HeroState state);
Check xIs(double x, double within = exactly);
Check yIs(double y, double within = exactly);

/// Px/s that it really moves to the right.
Check paceIs(double speed, double within = exactly);

/// Its reported speed to the right follows a curve over time, give or take a tick.
Check speedFollows(const std::function<double(double)>& curve);

/// It is idle on the body, with its feet this far from the body's position.
Check rides(const std::string& id, Vec2 seat = {}, double within = exactly);

Check objectIsAt(const std::string& id, Vec2 position, double within = exactly);
Check objectIsPresent(const std::string& id, bool present);
Check counterIs(const std::string& name, std::int64_t value);
Check isClearOf(const std::string& id);

Check holds(const char* claim, const std::function<bool(const Moment&)>& test);

}  // namespace ledge::test
