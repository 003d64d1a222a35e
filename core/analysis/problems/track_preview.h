#pragma once

#include <vector>

#include "analysis/problems/problem.h"
#include "analysis/track_samples.h"
#include "sim/pose.h"

namespace ledge {

/// Where things are while one moving body goes along its track and nothing else is played: timed motions and clocks
/// run, and counters are as they start, or as low as lets that body be there and its `while` paths run.
class TrackPreview {
public:
    TrackPreview(const sim::World& world, const sim::State& start, const sim::Body& body);

    /// The body itself or its nearest ancestor that has to be set off; null if all of them always run.
    const sim::Body* trigger() const { return trigger_; }

    /// About `perLap` for each lap of the slowest of the body's motions. They go on for several laps where other
    /// motions, which may be out of step, count too: its ancestors', and `otherLaps`, in seconds.
    std::vector<TrackSample> samples(std::int64_t perLap, std::vector<double> otherLaps = {}) const;

    /// Whether play decides when it moves, by setting it off or by a condition.
    bool waitsForPlay() const { return trigger_ != nullptr || !runs_.empty(); }

    /// None if it takes a load or a condition to get there, so that no tick shows it.
    std::optional<ProblemMoment> momentAt(std::int64_t tick) const;

    /// It holds until the next call.
    const sim::State& stateAt(const TrackSample& sample);
    /// The same with nothing set off.
    sim::State stateAt(std::int64_t tick) const;

private:
    void satisfy(const std::vector<sim::CounterRange>& condition);
    void goTo(sim::State& state, std::int64_t tick) const;

    const sim::World& world_;
    const sim::Body& body_;
    const sim::Body* trigger_ = nullptr;
    std::vector<const sim::WhileRule*> runs_;  // of its own `while` path and its ancestors'
    sim::State state_;
};

/// The seconds of a lap of each timed motion, spin and clock on which a body's place or presence depends.
std::vector<double> lapsOf(const sim::World& world, const sim::Body& body);

}  // namespace ledge
