#include "analysis/explore/changes.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "analysis/ranges.h"
#include "analysis/solver/situation.h"
#include "analysis/timing/cycle.h"
#include "sim/hero/life.h"
#include "sim/presence.h"

namespace ledge::explorer {
namespace {

constexpr int mostThingsToldApart = 4;
// How near an enemy or a brick that is gone must be to count, in jump ranges.
constexpr double jumpsToRemoved = 2;     // for the kind of a change
constexpr double jumpsToRemembered = 4;  // at all
constexpr double stagesOfGate = 4;
constexpr double settlingStep = 0.25;    // s
constexpr double longestSettling = 600;  // s

bool isRemovable(const sim::Body& body) {
    return body.can.canBeGone && !body.lock && (body.isSurface() || body.kills());
}

/// At this, a timer only runs or does not. An `Inventory` that is coarse forgets what is beyond its jump range.
solver::Resolution inventoryResolutionOf(const sim::World& world, Memory memory) {
    int removable = 0;
    world.forEachBody([&](const sim::Body& body) { removable += isRemovable(body) ? 1 : 0; });
    const bool forgets = memory == Memory::near && removable > mostThingsToldApart;
    solver::Resolution resolution =
        solver::resolutionOf(world, forgets ? solver::Precision::coarse : solver::Precision::fine);
    resolution.jumpRange *= jumpsToRemembered;
    resolution.stride = std::numeric_limits<int>::max() / 2;
    return resolution;
}

Progress leftAlone(const Mover& mover, Progress progress) {
    for (int step = 0; step * settlingStep < longestSettling; ++step) {
        const Progress before = progress;
        mover.advance(progress, {}, settlingStep);
        if (progress == before) break;
    }
    return progress;
}

bool mayStayMoved(const sim::Body& body) {
    if (!body.isTriggered()) return false;
    Progress progress;
    body.mover->advance(progress, {.boarded = true, .ridden = true, .switched = true}, settlingStep);
    return leftAlone(*body.mover, progress) != Progress{};
}

}  // namespace

ChangeReader::ChangeReader(const sim::World& world, const sim::World& played, Memory memory)
    : world_(world),
      resolution_(solver::resolutionOf(world, solver::Precision::coarse)),
      inventory_(world, inventoryResolutionOf(world, memory)) {
    int things = 0;
    played.forEachBody([&](const sim::Body& copy) {
        const sim::Body& body = *world.find(copy.id);
        for (const std::string& target : sim::targetsOf(body)) switched_.insert(sim::bodyIdOf(target));
        if (body.lock)
            locks_.insert(body.id);
        else if (body.can.canBeGone || mayStayMoved(body))
            ++things;
        if (isRemovable(body))
            removable_[body.id] = grown(rangeOf(world, body), jumpsToRemoved * resolution_.jumpRange);

        if (body.runsWhile && !std::isinf(body.runsWhile->mostSeconds) && !runsOnClock(world, body))
            gates_.push_back(body.runsWhile.get());
        if (body.mover && !body.runsWhile && !body.isTriggered() && !body.mover->repeats())
            onceEnds_.push_back(body.mover->period());
    });
    hasFewThings_ = things <= mostThingsToldApart;
    std::sort(onceEnds_.begin(), onceEnds_.end());
}

Changes ChangeReader::of(const sim::State& state) {
    Changes changes;
    addGone(state, changes);
    addTriggered(state, changes);
    addTimes(state, changes);
    if (hasFewThings_) changes.kind.add(changes.exact.value());
    return changes;
}

void ChangeReader::addGone(const sim::State& state, Changes& changes) const {
    solver::Situation situation;
    inventory_.addTo(situation, state);
    std::uint64_t locks = 0;  // a sum, as the order depends on checkpoints
    std::int64_t removed = 0;
    std::int64_t removedNear = 0;
    if (!locks_.empty() || !removable_.empty()) {
        for (const sim::BodyId id : state.gone.ids) {
            if (locks_.contains(id)) locks += Key().add(id).value();
            const auto area = removable_.find(id);
            if (area == removable_.end()) continue;
            ++removed;
            if (contains(area->second, state.hero.feet)) ++removedNear;
        }
    }
    changes.exact = situation.key;
    changes.kind.add(situation.changes.value(), locks, removedNear);
    // A door that waits for the hero to get clear lets it out on either side.
    changes.kind.add(state.waiting.size(), state.passingThrough.size());
    changes.count = situation.changeCount + removed;
}

void ChangeReader::addTriggered(const sim::State& state, Changes& changes) {
    const Key home = stageOf({});
    for (const sim::Triggered& platform : state.triggered) {
        const Key rest = restOf(platform);
        const bool switched = isSwitched(platform.id);
        if (rest == home && !switched) continue;
        const bool isMoving = !isAtRest(platform);
        changes.isPending = changes.isPending || isMoving;
        changes.exact.add(platform.id, rest.value());
        changes.kind.add(isMoving);
        if (switched) changes.kind.add(platform.id, platform.progress.stage, platform.progress.from);
        ++changes.count;
    }
}

void ChangeReader::addTimes(const sim::State& state, Changes& changes) const {
    const auto running = std::ranges::lower_bound(onceEnds_, world_.secondsAt(state.tick - state.respawnTick));
    changes.kind.add(running - onceEnds_.begin());
    const auto isTimer = [](const sim::Counter& counter) { return counter.ticksLeft > 1; };
    changes.isPending = changes.isPending || running != onceEnds_.end() ||
                        std::any_of(state.counters.entries.begin(), state.counters.entries.end(), isTimer);

    std::uint64_t gates = 0;  // a sum, as the order is not fixed
    for (const sim::WhileRule* gate : gates_) {
        const double seconds = sim::secondsRun(world_, state, *gate);
        const bool runsOn = sim::holds(world_, state, gate->condition);
        changes.isPending =
            changes.isPending || (runsOn ? seconds < gate->mostSeconds : gate->turnsBack && seconds > 0);
        if (seconds > 0)
            gates += Key().add(gate->id, static_cast<int>(stagesOfGate * seconds / gate->mostSeconds)).value();
    }
    changes.kind.add(gates);
}

Key ChangeReader::stageOf(const Progress& progress) const {
    return Key()
        .add(progress.stage, progress.from, progress.to, progress.heading, progress.seconds > 0)
        .addCell(progress.amount, resolution_.cell.y);
}

Key ChangeReader::restOf(const sim::Triggered& platform) {
    const auto [rest, isNew] = rests_.try_emplace(stageOf(platform.progress).add(platform.id));
    if (isNew) rest->second = stageOf(leftAlone(*world_.find(platform.id)->mover, platform.progress));
    return rest->second;
}

ChangeReader::Save ChangeReader::saveOf(const sim::State& state) {
    Key written = Key().add(state.checkpoint);
    for (const sim::Counter& counter : state.counters.entries)
        if (counter.saved != 0) written.add(counter.id, counter.saved);
    for (std::uint32_t index = 0; index < state.gone.saved; ++index) written.add(state.gone.ids[index]);
    if (const auto known = savesAsWritten_.find(written); known != savesAsWritten_.end()) return known->second;

    sim::State respawned = state;
    sim::beginLife(world_, respawned);
    Changes changes = of(respawned);
    const auto [save, isNew] =
        savesThatMatter_.try_emplace(changes.exact.add(state.checkpoint), static_cast<Save>(saveKinds_.size()));
    if (isNew) saveKinds_.push_back(changes.kind.add(state.checkpoint));
    return savesAsWritten_[written] = save->second;
}

}  // namespace ledge::explorer
