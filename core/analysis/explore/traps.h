#pragma once

#include <vector>

#include "analysis/explore/effort.h"
#include "analysis/explore/exploration.h"
#include "analysis/explore/survey.h"

namespace ledge::explorer {

/// The traps that have been found, and the places that they cover.
class TrapList {
public:
    /// `spots` must outlive it.
    explicit TrapList(Spots& spots) : spots_(spots) {}

    /// Adds the trap of a state that is proved to be a dead end, with the way to that. All that can be played from it
    /// is a dead end too, so a short survey finds the rest of the trap. If that gets to a goal after all, as it may
    /// by a pixel that the proof did not tell apart, it adds nothing and returns false.
    bool add(const sim::State& deadEnd, const Replay& way, Effort& effort);

    /// Whether the place, or one beside it, is in a trap.
    bool covers(const Place& place) const;
    const std::vector<Trap>& traps() const { return traps_; }

private:
    std::vector<Footing> footingsOf(std::vector<const Survey::Visited*> places) const;

    Spots& spots_;
    std::vector<Trap> traps_;
    KeyMap<bool> places_;
};

}  // namespace ledge::explorer
