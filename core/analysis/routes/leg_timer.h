#pragma once

#include "analysis/routes/leg_player.h"

namespace ledge::routes {

/// Finds out how much room for error each change of buttons in a leg has, and makes the most of it. A leg that it is
/// given must have been recorded, unless it is to be polished.
class LegTimer {
public:
    /// The player must outlive it. More than `margin` seconds of room on either side is taken to be of no use.
    LegTimer(LegPlayer& player, double margin) : player_(player), margin_(player.stepper().ticksIn(margin)) {}

    int margin() const { return margin_; }

    /// Fills in each hold's `early` and `late`. The leg must work from that state.
    void measure(const sim::State& start, Leg& leg);
    /// The same, after moving each change to the middle of its window. The leg still works.
    void centre(const sim::State& start, Leg& leg);
    /// Records a new leg, leaves out each change in its flight that it can do without, and centres it. Returns the
    /// state in which it then ends, or none if it does not work.
    std::optional<sim::State> polish(sim::State start, Leg& leg, std::size_t firstHoldOfFlight);

    /// Centres one hold, from the state in which it starts, unless it still has its slack. If the leg does not work as
    /// it is, the hold first takes the nearest length with which it does. Returns false if there is none within the
    /// margin.
    bool aim(const sim::State& start, Leg& leg, std::size_t hold);
    /// Lengthens the first hold until the leg works, and centres it. Returns false if that takes over `mostTicks`.
    bool waitFor(const sim::State& start, Leg& leg, int mostTicks);

private:
    void simplify(const sim::State& start, Leg& leg, std::size_t firstHold);
    LegPlayer& player_;
    int margin_;  // ticks
};

}  // namespace ledge::routes
