#pragma once

#include <cstdint>
#include <vector>

#include "analysis/routes/places.h"
#include "level/replay.h"

namespace ledge::routes {

/// Buttons that are held until the player changes them.
struct Hold {
    Buttons buttons = {};
    int ticks = 0;
    // By how many ticks the change, with all that follows it, can be made sooner or later. They stop at the margin.
    int early = 0;
    int late = 0;

    /// On how many ticks in a row the change can be made.
    int window() const { return early + 1 + late; }
    /// That a change with a normal error of that many ticks is made in time.
    double chanceWith(double jitter) const;
};

enum class Ending : std::uint8_t {
    arrival,  // see `Places::hasArrived`
    stop,     // the hero stands still
    passing   // after a set time, which only cuts a long run or ride into pieces
};

// In s. A run that goes on for as long as the first is cut after the second, which leaves the next leg a run-up.
inline constexpr double longestRunUp = 3;
inline constexpr double passingTime = 2;

/// What a player does from one landing or stop to the next, such as: wait, run, jump.
struct Leg {
    std::vector<Hold> holds = {};  // the first goes on with the directions that were held already
    Buttons last = {};             // held from then on
    Ending ending = Ending::arrival;

    // How it went when it was first played
    int lastTicks = 0;
    Place to = {};
    bool reachesGoal = false;
    /// The side of `middle` on which the hero must land: 1 is right. It is 0 unless the flight ends on the level that
    /// it left, where a hero that falls short would land too.
    int side = 0;
    double middle = 0;     // px
    bool isSound = false;  // it ends where the hero has a moment to act or, if it is a stop, where it is safe

    /// Joins it to the last hold if that has the same buttons.
    void append(Buttons buttons, int ticks);
    /// Makes these the buttons that are held from then on.
    void endWith(Buttons buttons, Ending how);

    /// The buttons that follow a hold.
    Buttons after(std::size_t hold) const { return hold + 1 < holds.size() ? holds[hold + 1].buttons : last; }
    bool jumpsAfter(std::size_t hold) const { return after(hold).jump && !holds[hold].buttons.jump; }
    bool dashesAfter(std::size_t hold) const { return after(hold).dash && !holds[hold].buttons.dash; }
    /// The ticks for which it first does nothing.
    int waitTicks() const { return !holds.empty() && holds.front().buttons == Buttons{} ? holds.front().ticks : 0; }
    int ticks() const;
};

/// A leg that starts in that state, with only its first hold. That lasts long enough for any button to be pressed anew.
Leg legFrom(const sim::Hero& hero);

Replay replayOf(std::span<const Leg> legs);

}  // namespace ledge::routes
