#pragma once

#include <optional>

#include "analysis/routes/leg.h"

namespace ledge::routes {

inline bool isOver(const sim::State& state) { return state.finished || state.hero.isDead(); }

/// Plays legs, and tells whether they went as they were meant to.
class LegPlayer {
public:
    /// Both must outlive it.
    LegPlayer(Stepper& stepper, Places& places) : stepper_(stepper), places_(places) {}

    Stepper& stepper() const { return stepper_; }
    Places& places() const { return places_; }

    /// Returns false if a landing, a death or a goal cuts that short, and so ends the leg.
    bool hold(sim::State& state, Buttons buttons, int ticks);
    /// Plays a leg from that hold on. Returns for how many ticks the last buttons were held. None if its end is
    /// overdue, or if it ended sooner.
    std::optional<int> play(sim::State& state, const Leg& leg, std::size_t firstHold = 0);

    sim::State endOf(sim::State state, const Leg& leg);

    /// Plays a leg for the first time, and notes in it how that went. Returns false if it does not get to its ending.
    bool record(sim::State& state, Leg& leg);
    /// Whether a state in which a leg has ended is as good as the one in which it first did.
    bool works(const sim::State& end, const Leg& leg);

    /// The legs of a way, which must have no death.
    std::vector<Leg> legsOf(sim::State state, const Replay& way);

private:
    bool passes(const Leg& leg, const sim::State& state, const Replay& way, std::int64_t tick) const;
    bool jumpsSoon(const Replay& way, std::int64_t tick) const;
    bool isSound(const sim::State& end, const Leg& leg);
    bool hasTimeToAct(sim::State state);
    bool goesOnToGoal(sim::State state, Buttons buttons);

    Stepper& stepper_;
    Places& places_;
};

}  // namespace ledge::routes
