#pragma once

#include <deque>

#include "analysis/routes/planning.h"

namespace ledge::routes {

/// What comes of holding one direction, or none, for as long as that leads anywhere. Legs branch off it.
struct RunUp {
    enum class End : std::uint8_t { arrival, death, blocked, strayed, goesOn };

    const Leg& begun;  // what was held before it
    Buttons buttons;
    std::deque<sim::State> states = {};  // of each tick
    End end = End::goesOn;
    int lastFooting = -1;  // the last of those ticks, but for an arrival's, on which the hero stood or climbed
    Rect covered = {};     // by the feet until then

    int ticks() const { return static_cast<int>(states.size()) - 1; }
    /// Whether something on the floor killed the hero, rather than a fall from it.
    bool diesOnFoot() const { return end == End::death && lastFooting + 1 == ticks(); }
    /// The leg so far, if the buttons are changed after that many ticks.
    Leg upTo(int tick) const;
};

/// A leg that has been tried once, and is neither recorded nor timed.
struct Draft {
    Leg leg;
    sim::State end;
    std::size_t firstHoldOfFlight = 0;     // 0 if it has none
    std::optional<int> widestWindow = {};  // ticks that its takeoff can have, if that is known
};

/// `begun` has led to the state, and must outlive the result. Unless it `wanders`, it ends once it has strayed well off
/// the known ways.
RunUp runUpOf(Planning& planning, const Leg& begun, const sim::State& state, Buttons buttons, bool wanders);

}  // namespace ledge::routes
