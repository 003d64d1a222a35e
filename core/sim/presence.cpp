#include "sim/presence.h"

#include "motion/timing.h"
#include "sim/by_id.h"
#include "sim/pose.h"
#include "sim/props/hold_switches.h"

namespace ledge::sim {
namespace {

std::int64_t clockValue(const World& world, const CompiledClock& clock, std::int64_t tick) {
    constexpr double rounding = 1e-9;  // s; an edge that falls on a tick must not slip to the next
    return lapsIn(clock.phase + (world.secondsAt(tick) + rounding) / clock.period, 1).rest < clock.on ? 1 : 0;
}

}  // namespace

std::int64_t valueSeen(const World& world, const State& state, CounterId counter) {
    const std::span clocks = world.clocks();
    const CompiledClock* clock = findById(clocks, counter);
    if (clock != nullptr) return clockValue(world, *clock, std::max<std::int64_t>(0, state.tick - 1));
    const StartingPresses* presses = pressesSeen(world, state);
    return presses != nullptr && presses->holds(state, counter) ? 1 : state.counters[counter].seen;
}

std::int64_t counterValue(const World& world, const State& state, CounterId counter) {
    const std::span clocks = world.clocks();
    const CompiledClock* clock = findById(clocks, counter);
    if (clock != nullptr) return clockValue(world, *clock, state.tick);
    const StartingPresses* presses = pressesCounted(world, state);
    return presses != nullptr && presses->holds(state, counter) ? 1 : state.counters[counter].value;
}

void forEachCounterSet(const World& world, const State& state, FunctionRef<void(CounterId, std::int64_t)> visit) {
    const auto visitIfSet = [&](CounterId counter) {
        if (const std::int64_t value = counterValue(world, state, counter); value != 0) visit(counter, value);
    };
    for (const Counter& counter : state.counters.entries) visitIfSet(counter.id);
    if (const StartingPresses* presses = pressesCounted(world, state))
        for (const CounterId counter : presses->counters())
            if (findById(state.counters.entries, counter) == nullptr) visitIfSet(counter);
}

std::vector<CounterRange> rangesOf(const Condition& condition) {
    std::vector<CounterRange> ranges;
    for (const auto& [counter, requirement] : condition.requirements) {
        const std::int64_t least = std::visit([](auto wanted) -> std::int64_t { return wanted; }, requirement);
        ranges.push_back({counterIdOf(counter), least, least == 0 ? 0 : INT64_MAX});
    }
    return ranges;
}

bool holds(const World& world, const State& state, std::span<const CounterRange> condition) {
    return std::all_of(condition.begin(), condition.end(), [&](const CounterRange& range) {
        const std::int64_t value = valueSeen(world, state, range.counter);
        return range.least <= value && value <= range.most;
    });
}

bool isThere(const World& world, const State& state, const Body& body) {
    if (((body.can.canBeGone || state.hasRemovals) && state.gone.contains(body.objectId())) ||
        state.waiting.contains(body.id))
        return false;
    return !body.when || holds(world, state, *body.when);
}

bool willBeThere(const World& world, const State& state, const Body& body) {
    const auto willHold = [&](const CounterRange& range) {
        const std::int64_t value = counterValue(world, state, range.counter);
        return range.least <= value && value <= range.most;
    };
    for (const Body* each = &body; each != nullptr; each = world.parentOf(*each)) {
        if (state.gone.contains(each->objectId()) || state.waiting.contains(each->id)) return false;
        if (each->when && !std::ranges::all_of(*each->when, willHold)) return false;
        if (each->mover && !each->mover->isPresent(progressOf(state, each->id))) return false;
    }
    return true;
}

void holdBackSurfaces(const Tick& tick) {
    State& state = tick.state;
    state.waiting.clear();
    if (!tick.world.hasSurfacesThatMayWait() || tick.hero.isDead()) return;

    decltype(state.waiting) blocked;
    forEachPartIn(tick.world, state, heroBox(tick.settings, tick.hero.feet), [&](const Body& body) {
        if (!body.isConditional || !body.blocks() || poseOf(tick.world, tick.before, body).present) return;
        const Pose pose = poseOf(tick.world, state, body);
        if (!pose.present || blocked.contains(body.objectId())) return;
        if (heroOverlaps(tick.world, tick.hero.feet, body, pose)) blocked.append(body.objectId());  // a terrain as one
    });
    std::sort(blocked.begin(), blocked.end());
    state.waiting = blocked;
}

}  // namespace ledge::sim
