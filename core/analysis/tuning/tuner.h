#pragma once

#include <string>
#include <vector>

#include "analysis/solver/solve.h"
#include "analysis/tuning/remedies.h"
#include "analysis/tuning/tune.h"

namespace ledge::tuning {

/// Changes a level, spot by spot, until it is solved with no hard jump. It keeps a change only if the whole level is
/// the better for it.
class Tuner {
public:
    /// The watcher must outlive it.
    Tuner(Level level, const TuneOptions& options, TuneWatcher goOn);

    /// Returns whether the level is now fine.
    bool run();
    /// Whether that copy of the fine level is solved afresh, and the way that was found has no hard jump in it either.
    bool confirms(const Level& level);

    const Level& level() const { return now_.level; }
    /// One for each field that differs from the level as it was given.
    const std::vector<FieldChange>& changes() const { return changes_; }
    /// Why the level is not fine.
    std::string obstacle() const;

private:
    struct Attempt {
        Level level;
        sim::World world;
        Verdict verdict = {};
        std::vector<JumpSlack> hardJumps = {};

        bool isSolved() const { return verdict.outcome == Outcome::solved; }
        bool isFine() const { return isSolved() && hardJumps.empty(); }
    };

    bool goOn();
    Verdict solveFrom(const sim::World& world, const sim::State& start, const SolveOptions& options,
                      std::int64_t patience);
    Verdict verdictOnWay(const sim::World& world, const Replay& way);
    Attempt attemptWith(Level level, const sim::World& world, Verdict verdict) const;
    Attempt attempt(Level level, std::int64_t patience);
    bool isBetter(const Attempt& next) const;
    /// Returns whether the level was the better for them.
    bool keepIfBetter(const std::vector<Candidate>& candidates);
    /// The same for a way through the spot that needs no change.
    bool takeIfBetter(const Spot& spot, const Passage& passage);

    std::optional<Passage> passageAsItIs(const Spot& spot, RemedyOptions options);
    std::vector<Remedy> remediesFor(const Level& level, const Spot& spot, const RemedyOptions& options);
    bool easeAllJumps(RemedyOptions options);
    bool mendFirstSpot(const RemedyOptions& options);
    bool widenFurther(const Spot& spot, const Passage& passage, RemedyOptions options);
    bool keepOneOf(const std::vector<Remedy>& remedies);

    TuneOptions options_;
    TuneWatcher goOn_;
    Attempt now_;
    int windowTicks_;
    std::vector<FieldChange> changes_;
    TuneProgress::Stage stage_ = TuneProgress::Stage::solving;
    bool isStopped_ = false;
};

}  // namespace ledge::tuning
