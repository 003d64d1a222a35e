#pragma once

#include <span>
#include <utility>
#include <vector>

#include "sim/props/prop_states.h"

// Props press hold switches. Most set the switch's counter on each tick, as the hero does. But one that starts at rest
// on a switch, where neither can move, holds the counter just by having no entry in the state, and so costs nothing.
namespace ledge::sim {

/// What the props that start parked do to hold switches.
class StartingPresses {
public:
    StartingPresses() = default;
    StartingPresses(const World& world, std::span<const PropState> parked);

    /// Whether a prop that has no entry in the state holds the counter.
    bool holds(const State& state, CounterId counter) const;
    /// Visits the counters that the prop holds for as long as it has no entry.
    void forEachHeldBy(BodyId prop, FunctionRef<void(CounterId)> visit) const;
    /// All of those, in order.
    std::span<const CounterId> counters() const { return counters_; }

    /// The props that must be looked at on each tick, as they or a switch near them can move.
    std::span<const BodyId> mayPress() const { return mayPress_; }

private:
    // Both are in order.
    std::vector<std::pair<CounterId, BodyId>> byCounter_;
    std::vector<std::pair<BodyId, CounterId>> byProp_;
    std::vector<CounterId> counters_;
    std::vector<BodyId> mayPress_;
};

/// Null unless those presses count in the state's counters, or in what conditions see of them. Like the hero's, they
/// first count on the tick after a life begins, and are seen on the tick after that.
const StartingPresses* pressesCounted(const World& world, const State& state);
const StartingPresses* pressesSeen(const World& world, const State& state);

/// Sets the counter of each hold switch that a prop overlaps.
void pressHoldSwitches(const World& world, State& state);

/// Whether a prop overlaps a hold switch of that counter.
bool isHeldByProp(const World& world, const State& state, CounterId counter);

/// Whether a hold switch's `reach` touches that of a parked prop.
bool isNearHoldSwitch(const World& world, const PropState& prop);

/// For a prop that is about to get an entry in the state: writes down what conditions see of the counters that it held.
void keepPressesSeen(const World& world, State& state, BodyId prop);
/// The same with their values too, for when switches will not be pressed again on this tick.
void keepPresses(const World& world, State& state, BodyId prop);

}  // namespace ledge::sim
