#pragma once

#include <vector>

#include "analysis/explore/full_search.h"
#include "analysis/explore/survey.h"

namespace ledge::explorer {

/// What a survey may have missed: the pickups and checkpoints that it has not got, and the floors that it has not stood
/// on though the jump graph has them.
class Targets {
public:
    /// All must outlive it. `memory` is in bytes.
    Targets(const sim::World& world, Survey& survey, std::size_t memory, Effort& effort);

    /// Proves what it can with the jump graph alone.
    void ruleOut();
    /// Looks for a way to each with a short fine search, and gives those that it finds to the survey. A floor is tried
    /// once, and the others once for each number of `ticks`. Returns whether it found any.
    bool lookCloser(const Reach& reach, std::int64_t ticks);
    /// Searches for the pickups and checkpoints that are left, until each has been got or is proved to be unreached.
    /// The finding is then `noWay`.
    Finding settle(std::int64_t ticks);

    /// In order of name.
    std::vector<sim::BodyId> unreached() const;

private:
    void forgetThoseGot();
    sim::World aimedWorld() const;
    bool lookFor(Key target, const Rect& area, const solver::StateTest& isThere, std::int64_t ticks);

    const sim::World& world_;
    Survey& survey_;
    std::size_t memory_;
    Effort& effort_;
    double range_;                        // px from a place that has been stood on, within which a target is looked for
    std::vector<const sim::Body*> open_;  // pickups and checkpoints, in order of id
    std::vector<const sim::Body*> unreached_;
    KeyMap<bool> lookedFor_;
};

}  // namespace ledge::explorer
