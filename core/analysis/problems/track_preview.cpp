#include "analysis/problems/track_preview.h"

#include <algorithm>
#include <cmath>

#include "sim/by_id.h"
#include "sim/loads.h"
#include "sim/while_paths.h"

namespace ledge {
namespace {

constexpr int lapsOutOfStep = 4;
constexpr double longestPreview = 1e12;  // ticks

bool wrapsWithAncestors(const sim::World& world, const sim::Body& body, double from, double to) {
    const sim::Body* parent = world.parentOf(body);
    return (body.mover && body.mover->wrapsBetween({from, from}, {to, to})) ||
           (parent && wrapsWithAncestors(world, *parent, from, to));
}

/// The same trip with the progress the other way: a see-saw tipped to the left, or a side of a pulley hauled up.
void appendOpposite(std::vector<TrackSample>& samples, const std::vector<TrackSample>& trip) {
    const std::int64_t start = samples.back().tick + 1;
    for (TrackSample sample : trip) {
        sample.tick += start;
        sample.offset = -sample.offset;
        sample.progress.amount = -sample.progress.amount;
        samples.push_back(sample);
    }
}

}  // namespace

TrackPreview::TrackPreview(const sim::World& world, const sim::State& start, const sim::Body& body)
    : world_(world), body_(body), state_(start) {
    for (const sim::Body* each = &body; each; each = world.parentOf(*each)) {
        if (!trigger_ && each->isTriggered()) trigger_ = each;
        if (each->when) satisfy(*each->when);
        if (each->runsWhile) {
            satisfy(each->runsWhile->condition);
            runs_.push_back(each->runsWhile.get());
        }
    }
    state_.counters.beginTick();
    state_.waiting.clear();
}

void TrackPreview::satisfy(const std::vector<sim::CounterRange>& condition) {
    for (const sim::CounterRange& wanted : condition)
        if (wanted.least > state_.counters[wanted.counter].value) state_.counters.set(wanted.counter, wanted.least);
}

void TrackPreview::goTo(sim::State& state, std::int64_t tick) const {
    state.tick = tick;
    state.triggered.clear();
    state.whileRuns.clear();
    for (const sim::WhileRule* rule : runs_) {
        if (sim::findById(state.whileRuns, rule->id)) continue;
        state.whileRuns.append(
            {rule->id, std::min(static_cast<double>(tick), rule->mostSeconds * world_.settings().tickRate)});
        sim::sortById(state.whileRuns);
    }
}

std::optional<ProblemMoment> TrackPreview::momentAt(std::int64_t tick) const {
    if (!runs_.empty() || (trigger_ && sim::isScale(world_, *trigger_))) return std::nullopt;
    return ProblemMoment{tick, trigger_ != nullptr};
}

std::vector<TrackSample> TrackPreview::samples(std::int64_t perLap, std::vector<double> otherLaps) const {
    if (trigger_) {
        std::vector<TrackSample> samples = sampleTrack(world_, *trigger_, perLap);
        if (const sim::Body* opposite = trigger_->isSeesaw() ? trigger_ : world_.partnerOf(*trigger_))
            appendOpposite(samples, sampleTrack(world_, *opposite, perLap));
        return samples;
    }
    if (otherLaps.empty() && body_.parent == sim::BodyId::none && !body_.when)
        return sampleTrack(world_, body_, perLap);

    std::vector<double> laps = std::move(otherLaps);
    for (const double lap : lapsOf(world_, body_)) laps.push_back(lap);
    const double lapTicks = std::min(std::ranges::max(laps) * world_.settings().tickRate, longestPreview);
    const std::int64_t interval = std::max<std::int64_t>(1, std::llround(lapTicks / static_cast<double>(perLap)));
    std::vector<TrackSample> samples{{}};
    while (static_cast<double>(samples.back().tick) <= lapsOutOfStep * lapTicks) {
        const std::int64_t last = samples.back().tick;
        const bool leapt = wrapsWithAncestors(world_, body_, world_.secondsAt(last), world_.secondsAt(last + interval));
        samples.push_back({last + interval, {}, leapt});
    }
    return samples;
}

const sim::State& TrackPreview::stateAt(const TrackSample& sample) {
    goTo(state_, sample.tick);
    if (trigger_) state_.triggered.append({trigger_->id, sample.progress});
    return state_;
}

sim::State TrackPreview::stateAt(std::int64_t tick) const {
    sim::State state = state_;
    goTo(state, tick);
    return state;
}

std::vector<double> lapsOf(const sim::World& world, const sim::Body& body) {
    const std::span clocks = world.clocks();
    std::vector<double> laps;
    for (const sim::Body* each = &body; each; each = world.parentOf(*each)) {
        if (each->mover && !each->isTriggered()) laps.push_back(each->mover->period());
        if (each->spin != 0) laps.push_back(360 / std::abs(each->spin));
        if (!each->when) continue;
        for (const sim::CounterRange& wanted : *each->when)
            if (const sim::CompiledClock* clock = sim::findById(clocks, wanted.counter)) laps.push_back(clock->period);
    }
    return laps;
}

}  // namespace ledge
