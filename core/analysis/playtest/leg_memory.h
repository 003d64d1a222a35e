#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "analysis/routes/planning.h"

namespace ledge::routes {

/// The legs that a player has thought of before, by where they start. Fitting one to a new state costs a small part of
/// what a search does.
class LegMemory {
public:
    /// A leg that is ready to be played.
    struct Recalled {
        Leg leg;
        Key next;  // the cue for the leg after it, if it works
    };

    /// The planning must outlive it.
    explicit LegMemory(Planning& planning) : planning_(planning) {}

    /// The same for states from which a player would do much the same.
    Key cueOf(const sim::State& state) const;

    /// The legs must be timed, and follow each other from that state to a rest. The first is kept under `cue`. Returns
    /// that one.
    Recalled remember(Key cue, sim::State state, const std::vector<Leg>& legs);

    /// A leg under that cue that works from the state about as well as it first did, and leads to another that works
    /// unless it ends at a rest. One that has much less room for error will do only once the cue has many.
    std::optional<Recalled> recall(Key cue, const sim::State& state);

private:
    struct Entry {
        Leg leg;
        std::int64_t tick = 0;  // on which it started
        double along = 0;       // px: where on its floor it did
        Key next;
        bool endsAtRest = false;
    };

    /// A leg that works from some state.
    struct Fit {
        Leg leg;
        double loss = 0;  // how much riskier it has become
    };

    double alongFloor(const sim::State& state) const;
    Leg adapted(const Entry& entry, const sim::State& state) const;
    std::optional<Fit> fit(const Entry& entry, const sim::State& state);
    bool leadsOn(const Entry& entry, const Leg& leg, sim::State state, int depth);

    Planning& planning_;
    solver::KeyMap<std::vector<Entry>> entries_;  // by cue, the oldest first
};

}  // namespace ledge::routes
