#include "sim/hero/life.h"

#include "sim/hero/placing.h"
#include "sim/props/starting_props.h"
#include "sim/state_members.h"

namespace ledge::sim {
namespace {

constexpr double secondsDead = 0.5;

}  // namespace

void die(const World& world, State& state, DeathCause cause, BodyId killer) {
    Hero dead;
    dead.feet = state.hero.feet;
    dead.facing = state.hero.facing;
    dead.state = HeroState::dead;
    dead.deadTicks = static_cast<std::int32_t>(std::lround(secondsDead * world.settings().tickRate));
    state.hero = dead;
    ++state.deaths;
    reset(state, resetOnDeath);
    state.events.append({EventType::died, cause, killer});
}

void beginLife(const World& world, State& state) {
    const StartingProps* starting = world.startingProps();
    state.respawnTick = state.tick;
    reset(state, resetOnDeath);
    reset(state, resetOnRespawn);
    if (starting != nullptr) state.props = starting->awake();
    placeHero(world, state, state.respawnPoint, KeepOutOf::solids);
}

void awaitRespawn(const Tick& tick) {
    if (--tick.hero.deadTicks > 0) return;
    beginLife(tick.world, tick.state);
    tick.report(EventType::respawned);
}

}  // namespace ledge::sim
