#include "sim/hero/life.h"

#include "geometry/elementary.h"
#include "sim/by_id.h"
#include "sim/hero/placing.h"
#include "sim/pose.h"
#include "sim/props/scenery_changes.h"
#include "sim/props/starting_props.h"
#include "sim/state_members.h"

namespace ledge::sim {
namespace {

void restoreSaved(const World& world, State& state) {
    forEachOf(state, savedAtCheckpoints, [](auto& member) { member.restore(); });
    if (!world.hasBriefCounters()) return;
    const std::span known = world.counters();
    state.counters.entries.eraseIf([&](const Counter& counter) {
        const CounterInfo* info = findById(known, counter.id);
        return info != nullptr && info->isBrief;
    });
}

/// The last checkpoint or, before any, the object that the hero arrived at. Null for the spawn.
const Body* respawnObjectOf(const World& world, const State& state) {
    const Body* checkpoint = world.find(state.checkpoint);
    return checkpoint != nullptr && checkpoint->can.savesPlay ? checkpoint : world.find(state.arrival);
}

/// The hero counts as inside it already, or a door would send it straight back.
void holdBackArrival(const World& world, State& state) {
    const Body* body = respawnObjectOf(world, state);
    if (body == nullptr || body->id != state.arrival || !body->can.senses) return;
    if (state.insideZones.contains(body->id) || !poseOf(world, state, *body).present) return;
    state.insideZones.append(body->id);
    std::sort(state.insideZones.begin(), state.insideZones.end());
}

}  // namespace

void die(const World& world, State& state, DeathCause cause, BodyId killer) {
    Hero dead;
    dead.feet = state.hero.feet;
    dead.facing = state.hero.facing;
    dead.state = HeroState::dead;
    dead.deadTicks = static_cast<std::int32_t>(elementary::round(secondsDead * world.settings().tickRate));
    state.hero = dead;
    ++state.deaths;
    reset(state, resetOnDeath);
    state.events.append({EventType::died, cause, killer});
}

Vec2 respawnPointOf(const World& world, const State& state) {
    const Body* body = respawnObjectOf(world, state);
    if (body == nullptr) return world.settings().spawn;
    return poseOf(world, state, *body).apply({body->box.centre().x, body->box.bottom()});
}

void saveAt(State& state, BodyId checkpoint) {
    state.checkpoint = checkpoint;
    forEachOf(state, savedAtCheckpoints, [](auto& member) { member.save(); });
}

void beginLife(const World& world, State& state) {
    restoreSaved(world, state);
    beginLifeAsItIs(world, state);
}

void beginLifeAsItIs(const World& world, State& state) {
    const StartingProps* starting = world.startingProps();
    state.respawnTick = state.tick;
    reset(state, resetOnDeath);
    reset(state, resetOnRespawn);
    if (starting != nullptr) state.props = starting->awake();
    wakePropsOutOfPlace(world, state);
    placeHero(world, state, respawnPointOf(world, state), KeepOutOf::solids);
    holdBackArrival(world, state);
}

void awaitRespawn(const Tick& tick) {
    if (--tick.hero.deadTicks > 0) return;
    beginLife(tick.world, tick.state);
    tick.report(EventType::respawned);
}

}  // namespace ledge::sim
