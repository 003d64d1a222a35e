#include "analysis/timing/setups.h"

#include <algorithm>
#include <cmath>

#include "analysis/ranges.h"
#include "analysis/timing/cycle.h"
#include "analysis/track_samples.h"
#include "sim/by_id.h"
#include "sim/pose.h"
#include "sim/triggers.h"
#include "sim/while_paths.h"

namespace ledge {
namespace {

constexpr std::int64_t samplesOfSetups = 50'000;
constexpr double mostPlacesOnTrack = 24;
constexpr std::size_t mostSetups = 2048;  // the places of triggered ancestors multiply
constexpr std::size_t mostSetsOfCounters = 16;

/// Degrees that a see-saw tips back while the hero runs from its middle to `along` px from that.
double tiltLost(const sim::World& world, const sim::Body& seesaw, double along) {
    const double fullSpeed = seesaw.mover->mostTilt() / seesaw.mover->period();  // degrees/s
    const double meanLoad = along / seesaw.box.width;
    return fullSpeed * meanLoad * along / world.hero().runSpeed;
}

/// Each state as it is, and with a see-saw tilted either way. One tilt is what is left of it at the raised brink.
std::vector<sim::State> withEachTiltOf(const sim::World& world, const sim::Body& seesaw,
                                       const std::vector<sim::State>& states) {
    const double most = seesaw.mover->mostTilt();
    const double atBrink = most - tiltLost(world, seesaw, (seesaw.box.width + world.hero().size.x) / 2);
    std::vector<sim::State> all = states;
    for (const double tilt : {atBrink, most / 4, most / 2, most * 3 / 4, most}) {
        if (tilt <= 0 || all.size() >= mostSetups) continue;
        for (const sim::State& state : states)
            for (const double side : {-1, 1})
                sim::triggeredEntry(all.emplace_back(state), seesaw.id).progress.amount = side * tilt;
    }
    return all;
}

/// Each state as it is, and with a gate that a counter drives at other places on its way.
std::vector<sim::State> withEachStageOf(const sim::World& world, const sim::Body& gate,
                                        const std::vector<sim::State>& states) {
    constexpr int stages = 12;
    if (!gate.runsWhile || !gate.runsWhile->turnsBack || runsOnClock(world, gate)) return states;
    std::vector<sim::State> all = states;
    for (int stage = 1; stage < stages && all.size() < mostSetups; ++stage) {
        const double ticks = gate.runsWhile->mostSeconds * world.settings().tickRate * stage / stages;
        for (const sim::State& state : states) {
            if (sim::findById(state.whileRuns, gate.runsWhile->id) != nullptr) continue;
            auto& runs = all.emplace_back(state).whileRuns;
            runs.insert(sim::placeById(runs, gate.runsWhile->id), {gate.runsWhile->id, ticks});
        }
    }
    return all;
}

/// The other places where a triggered platform rests or, if `underWay`, passes.
std::vector<Progress> placesOf(const sim::World& world, const sim::Body& platform, bool underWay) {
    const std::vector<TrackSample> samples = sampleTrack(world, platform, samplesOfSetups);
    const double spacing =
        std::max(world.hero().size.y, length(boundsOf(platform.mover->track()).size()) / mostPlacesOnTrack);
    std::vector<Vec2> taken{samples.front().offset};
    std::vector<Progress> places;
    const auto add = [&](const TrackSample& sample, double apart) {
        if (std::any_of(taken.begin(), taken.end(),
                        [&](Vec2 offset) { return distance(offset, sample.offset) <= apart; }))
            return;
        taken.push_back(sample.offset);
        places.push_back(sample.progress);
    };
    for (const TrackSample& sample : samples)
        if (sample.rests) add(sample, 0);
    for (const TrackSample& sample : samples)
        if (underWay) add(sample, spacing);
    return places;
}

/// Each state as it is, and with a triggered platform at each of those places. A side of a pulley is also raised by
/// those of the other side.
std::vector<sim::State> withEachPlaceOf(const sim::World& world, const sim::Body& platform, bool underWay,
                                        const std::vector<sim::State>& states) {
    if (!platform.isTriggered()) return states;
    std::vector<sim::State> all = states;
    const auto addPlacesOf = [&](const sim::Body& moved, const sim::Body* mirrored) {
        for (const Progress& place : placesOf(world, moved, underWay)) {
            if (all.size() >= mostSetups) return;
            for (const sim::State& state : states) {
                sim::State& setup = all.emplace_back(state);
                sim::triggeredEntry(setup, moved.id).progress = place;
                if (mirrored != nullptr) sim::triggeredEntry(setup, mirrored->id).progress.amount = -place.amount;
            }
        }
    };
    const sim::Body* partner = world.partnerOf(platform);
    addPlacesOf(platform, partner);
    if (partner != nullptr) addPlacesOf(*partner, &platform);
    return all;
}

/// Each state as it is and, if its counters keep the body away or at home, with them set so that it is there and moves.
std::vector<sim::State> withConditionsMet(const sim::World& world, const sim::Body& body,
                                          const std::vector<sim::State>& states) {
    const std::span clocks = world.clocks();
    std::vector<sim::State> all = states;
    for (const sim::State& state : states) {
        sim::State met = state;
        const auto meet = [&](std::span<const sim::CounterRange> condition) {
            for (const sim::CounterRange& range : condition)
                if (sim::findById(clocks, range.counter) == nullptr)
                    met.counters.set(range.counter,
                                     std::clamp(met.counters[range.counter].value, range.least, range.most));
        };
        for (const sim::Body* member : lineageOf(world, body)) {
            if (member->when) meet(*member->when);
            if (member->runsWhile) meet(member->runsWhile->condition);
        }
        met.counters.beginTick();
        const auto isSame = [&](const sim::State& known) { return known.counters.entries == met.counters.entries; };
        if (std::none_of(all.begin(), all.end(), isSame)) all.push_back(met);
    }
    return all;
}

}  // namespace

std::vector<sim::State> setupsFor(const sim::World& world, const sim::State& start, const sim::Body& from,
                                  const sim::Body& to, std::span<const sim::Body* const> helpers) {
    std::vector<sim::State> setups = withConditionsMet(world, to, withConditionsMet(world, from, {start}));
    for (const sim::Body* helper : helpers)
        if (setups.size() < mostSetsOfCounters) setups = withConditionsMet(world, *helper, setups);

    const Lineage carriers = lineageOf(world, from);
    for (const sim::Body* member : lineageOf(world, to))
        if (!carriers.contains(member) && !carriers.contains(world.partnerOf(*member)))
            setups = withEachPlaceOf(world, *member, false, setups);
    for (const sim::Body* member : carriers) {
        setups = member->isSeesaw() ? withEachTiltOf(world, *member, setups)
                                    : withEachStageOf(world, *member, withEachPlaceOf(world, *member, true, setups));
    }
    return setups;
}

bool canOutrunSeesaws(const sim::World& world, const sim::State& setup, const sim::Body& surface, Vec2 feet) {
    constexpr double rounding = 1e-9;  // degrees
    const Lineage lineage = lineageOf(world, surface);
    return std::all_of(lineage.begin(), lineage.end(), [&](const sim::Body* member) {
        const double tilt = member->isSeesaw() ? member->mover->tiltAt(sim::progressOf(setup, member->id)) : 0;
        if (tilt == 0) return true;
        const double toRight = sim::poseOf(world, setup, *member).undo(feet).x - member->box.centre().x;
        const double uphill = std::max(0.0, tilt > 0 ? -toRight : toRight);
        return std::abs(tilt) + tiltLost(world, *member, uphill) <= member->mover->mostTilt() + rounding;
    });
}

}  // namespace ledge
