#pragma once

#include "sim/tick.h"

// Whether things are there: conditions, and what is gone.
namespace ledge::sim {

/// The value of a counter or a clock, with this tick's changes.
std::int64_t counterValue(const World& world, const State& state, CounterId counter);

/// Visits each counter that is not 0, clocks apart. Those that props hold need not be among the state's entries.
void forEachCounterSet(const World& world, const State& state, FunctionRef<void(CounterId, std::int64_t)> visit);

/// What conditions read on this tick. A change takes effect on the tick after it, a clock's too.
std::int64_t valueSeen(const World& world, const State& state, CounterId counter);

std::vector<CounterRange> rangesOf(const Condition& condition);
bool holds(const World& world, const State& state, std::span<const CounterRange> condition);

/// Whether the body's condition holds, and it is neither gone for good nor waiting for the hero to get clear. Its
/// ancestors and its motion are not asked: `Pose::present` has the whole answer.
bool isThere(const World& world, const State& state, const Body& body);

/// Whether it and its ancestors are present once this tick's changes of counters have taken effect.
bool willBeThere(const World& world, const State& state, const Body& body);

/// Keeps away each surface that would appear inside the hero on this tick, unless it is one-way.
void holdBackSurfaces(const Tick& tick);

}  // namespace ledge::sim
