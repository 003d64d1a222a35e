#include "sim/hero/life.h"

#include "sim/hero/placing.h"
#include "sim/props/roster.h"

namespace ledge::sim {
namespace {

constexpr double secondsDead = 0.5;

void forgetSurroundings(State& state) {
    state.insideZones.clear();
    state.passingThrough.clear();
    state.droppingThrough.clear();
}

}  // namespace

void die(const World& world, State& state, DeathCause cause, BodyId killer) {
    Hero dead;
    dead.feet = state.hero.feet;
    dead.facing = state.hero.facing;
    dead.state = HeroState::dead;
    dead.deadTicks = static_cast<std::int32_t>(std::lround(secondsDead * world.settings().tickRate));
    state.hero = dead;
    ++state.deaths;
    forgetSurroundings(state);
    state.events.append({EventType::died, cause, killer});
}

void beginLife(const World& world, State& state) {
    const Roster* roster = world.roster();
    state.respawnTick = state.tick;
    state.triggered.clear();
    state.props = roster != nullptr ? roster->starting() : nullptr;
    state.hero = {};
    forgetSurroundings(state);
    placeHero(world, state, state.respawnPoint, KeepOutOf::solids);
}

void awaitRespawn(const Tick& tick) {
    if (--tick.hero.deadTicks > 0) return;
    beginLife(tick.world, tick.state);
    tick.report(EventType::respawned);
}

}  // namespace ledge::sim
