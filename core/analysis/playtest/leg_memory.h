#pragma once

#include <optional>
#include <span>
#include <vector>

#include "analysis/routes/planning.h"

namespace ledge::routes {

/// In s: a player cannot aim a change of buttons anew if it comes sooner after the one before.
inline constexpr double reactionTime = 0.2;

/// The legs that a player has thought of before. Fitting one to a new state costs a small part of what a search does.
class LegMemory {
public:
    /// The planning must outlive it.
    explicit LegMemory(Planning& planning) : planning_(planning) {}

    /// The legs must be recorded, and follow each other from that state. Returns them centred, as they are kept.
    std::vector<Leg> remember(sim::State state, std::span<const Leg> legs);

    /// A leg that works from the state about as well as it first did, and after which those that followed it still
    /// work. One that has much less room for error will do only where many have been thought of.
    std::optional<Leg> recall(const sim::State& state);

private:
    struct Entry {
        Leg leg;
        std::int64_t tick = 0;  // on which it started
        Vec2 feet;
        double along = 0;                    // px: where on its floor it started
        std::optional<double> gainsTo = {};  // the mark at its end, if that is less than at its start
        bool isLast = false;                 // nothing beyond it was thought of, or need be
    };

    /// A leg that works from some state.
    struct Fit {
        Leg leg;
        double loss = 0;  // how much riskier it has become
    };

    Key cueOf(const sim::State& state) const;
    std::vector<const Entry*> entriesFor(const sim::State& state) const;
    double alongFloor(const sim::State& state) const;
    Leg adapted(const Entry& entry, const sim::State& state) const;
    std::optional<Fit> fit(const Entry& entry, const sim::State& state);
    bool leadsOn(const sim::State& state, int legsAhead);

    Planning& planning_;
    solver::KeyMap<std::vector<Entry>> entries_;  // by floor, changes and what the hero is doing
};

}  // namespace ledge::routes
