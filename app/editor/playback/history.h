#pragma once

#include <functional>
#include <optional>

#include "analysis/timing/idle_run.h"
#include "analysis/timing/recording.h"
#include "editor/playback/latest_job.h"

namespace ledge {

/// What the editor shows at each tick: the last run while that lasts, and before and after it the level running by
/// itself with the hero waiting at the spawn.
class History {
public:
    /// `reran` is called when a run that was being played again on another thread is ready.
    History(const sim::World& world, std::function<void()> reran);

    /// Null if there is none. While `isRerunning`, it is that of an earlier world or is not all played yet.
    const Recording* run() const { return run_ ? &*run_ : nullptr; }
    bool isRerunning() const { return rerun_.isRunning(); }
    bool isInRun(std::int64_t tick) const;
    /// The last tick on which the hero is in play. After a finish, that is a moment later.
    std::int64_t runEnd() const;

    /// A guess, and still quick, while `isRerunning`.
    sim::State stateAt(std::int64_t tick);
    sim::State stateAfter(const sim::State& state);

    void setRun(Attempt attempt);
    void forgetRun();
    /// Drops what the run had after `tick`, and plays one tick on from there. The run must be up to date.
    const sim::State& play(std::int64_t tick, Buttons buttons);
    void endRunAt(std::int64_t tick);

    /// Follows an edit: the run's inputs are played again.
    void setWorld(const sim::World& world);
    /// The level runs by itself from this state on, with a rider's weight on that platform at first.
    void setIdleRun(const sim::State& state, sim::BodyId ridden = sim::BodyId::none);

private:
    void rerun();
    sim::State guessAt(std::int64_t tick) const;

    sim::World world_;
    std::optional<Recording> run_;
    std::optional<IdleRun> idleRun_;  // made when first needed
    LatestJob<Recording> rerun_;
};

}  // namespace ledge
