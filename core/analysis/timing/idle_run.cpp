#include "analysis/timing/idle_run.h"

#include "analysis/timing/cycle.h"
#include "sim/by_id.h"
#include "sim/step.h"

namespace ledge {
namespace {

// Whatever was set off or dropped has come to rest by then, and timed platforms need no steps.
constexpr std::int64_t secondsToSettle = 60;
constexpr double secondsRidden = 1.5;
constexpr double secondsAtRest = 2;  // before a triggered platform is put back
constexpr double outOfReach = -1e9;  // px, far above any level

sim::State withHeroAtSpawn(const sim::World& world, const sim::State& from) {
    sim::State state = from;
    state.hero = sim::start(world).hero;
    return state;
}

/// Timed motions and clocks follow the tick, so only timers have to be told.
void skipTo(sim::State& state, std::int64_t tick) {
    for (sim::Counter& counter : state.counters.entries) {
        if (counter.ticksLeft == 0) continue;
        counter.ticksLeft =
            static_cast<std::int32_t>(std::max<std::int64_t>(0, counter.ticksLeft - (tick - state.tick)));
        if (counter.ticksLeft == 0) counter.value = 0;
    }
    state.tick = tick;
}

}  // namespace

void stepWithoutHero(const sim::World& world, sim::State& state, sim::BodyId ridden) {
    const sim::Hero hero = state.hero;
    const bool finished = state.finished;
    state.hero = {};
    state.hero.on = ridden;
    state.hero.feet = {0, outOfReach};
    state.finished = true;  // so that the hero rests
    sim::step(world, state, {});
    state.hero = hero;
    state.finished = finished;
}

IdleRun::IdleRun(const sim::World& world, const sim::State& state, sim::BodyId ridden)
    : world_(world), ridden_(ridden), now_(withHeroAtSpawn(world, state)), keyframes_(now_) {}

const sim::State& IdleRun::goTo(std::int64_t tick) {
    if (tick < now_.tick || keyframes_.tickBefore(tick) > now_.tick) now_ = keyframes_.before(tick);

    const std::int64_t settled = now_.tick + secondsToSettle * world_.settings().tickRate;
    while (now_.tick < tick) {
        if (now_.tick == settled && canSkip()) skipTo(now_, tick - 1);
        step();
        keyframes_.offer(now_);
    }
    return now_;
}

/// Where a path that runs on a condition has got to may depend on every tick before.
bool IdleRun::canSkip() const {
    bool followsClock = false;
    if (world_.whileRules() != nullptr)
        world_.forEachBody([&](const sim::Body& body) { followsClock = followsClock || runsOnClock(world_, body); });
    return !followsClock && now_.whileRuns.empty();
}

void IdleRun::step() {
    const sim::BodyId ridden = world_.secondsAt(now_.tick - firstTick()) < secondsRidden ? ridden_ : sim::BodyId::none;
    const auto before = now_.triggered;
    stepWithoutHero(world_, now_, ridden);
    for (sim::Triggered& platform : now_.triggered) {
        const sim::Triggered* was = sim::findById(before, platform.id);
        if (platform.id == ridden || !was || was->progress != platform.progress) continue;
        const std::int64_t restedAt = restedAt_.try_emplace(platform.id, now_.tick).first->second;
        if (world_.secondsAt(now_.tick - restedAt) >= secondsAtRest)
            platform = {.id = platform.id, .progress = {}, .leapt = true};
    }
}

}  // namespace ledge
