#include "analysis/timing/scenery.h"

#include "sim/step.h"

namespace ledge {
namespace {

// Whatever was set off or dropped has come to rest by then, and timed platforms need no steps.
constexpr std::int64_t secondsToSettle = 60;

sim::State withHeroAtSpawn(const sim::World& world, const sim::State& from) {
    sim::State state = from;
    state.hero = sim::start(world).hero;
    state.respawnPoint = world.settings().spawn;
    return state;
}

}  // namespace

void stepWithoutHero(const sim::World& world, sim::State& state) {
    const sim::Hero hero = state.hero;
    const bool finished = state.finished;
    state.hero = {.feet = hero.feet, .velocity = {}, .carried = {}, .held = {}};
    state.finished = true;  // so the hero rests, and it stands on nothing
    sim::step(world, state, {});
    state.hero = hero;
    state.finished = finished;
}

Scenery::Scenery(const sim::World& world, const sim::State& state)
    : world_(world), now_(withHeroAtSpawn(world, state)), keyframes_(now_) {}

const sim::State& Scenery::goTo(std::int64_t tick) {
    const sim::State& keyframe = keyframes_.before(tick);
    if (tick < now_.tick || keyframe.tick > now_.tick) now_ = keyframe;

    const std::int64_t settled = now_.tick + secondsToSettle * world_.settings().tickRate;
    while (now_.tick < tick) {
        if (now_.tick == settled) now_.tick = tick - 1;
        stepWithoutHero(world_, now_);
        keyframes_.offer(now_);
    }
    return now_;
}

}  // namespace ledge
