#include "sim/props/scenery_changes.h"

#include "sim/by_id.h"
#include "sim/pose.h"
#include "sim/props/starting_props.h"

namespace ledge::sim {
namespace {

using PropVisitor = FunctionRef<void(const PropState&)>;

bool hasEntry(const State& state, const PropState& prop) {
    const std::span entries = entriesOf(state);
    return findById(entries, prop.id) != nullptr;
}

/// Visits the parked props that touch the body or a descendant of it, be that there or not.
void forEachParkedBy(const World& world, const State& state, const Body& body, PropVisitor visit) {
    const auto visitTouching = [&](const Body& each) {
        if (!each.isSurface() && !each.parts && !each.heldCounter) return;
        const Rect area = grown(boundsOf(each, poseOf(world, state, each)), restingGap);
        forEachPropStateNear(world, state, area, [&](const PropState& prop) {
            const Body& box = *world.find(prop.id);
            if (prop.mode == PropMode::parked && touches(boundsOf(box, poseOf(world, state, box)), area)) visit(prop);
        });
    };
    visitTouching(body);
    world.forEachDescendant(body.id, visitTouching);
}

/// Visits the props that still lie as they started, beside something that is there in only one of the two states.
void forEachStarterAffected(const World& world, const State& before, const State& after, PropVisitor visit) {
    world.startingProps()->forEachAffected(world, before, after, [&](const PropState& prop) {
        if (hasEntry(after, prop)) return;
        forEachConditionalAt(world, prop, [&](const Body& other) {
            if (poseOf(world, before, other).present != poseOf(world, after, other).present) visit(prop);
        });
    });
}

/// Wakes props between two of their moves, or loses those that a game has removed.
void wakeAtOnce(const World& world, State& state, std::vector<BodyId> ids) {
    if (ids.empty()) return;
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    PropStates changed;
    if (state.props) changed.forces = state.props->forces;
    for (const BodyId id : ids) {
        const Body& body = *world.find(id);
        const Pose pose = poseOf(world, state, body);
        changed.props.push_back(
            state.gone.contains(id)
                ? PropState{.id = id, .mode = PropMode::lost, .offset = pose.offset, .angle = pose.angle}
                : woken(world, state, body, propStateOf(world, state, body)));
        keepPresses(world, state, id);
    }
    changeProps(state, std::move(changed));
}

}  // namespace

void forEachPropByChangedScenery(const Tick& tick, PropVisitor visit) {
    forEachStarterAffected(tick.world, tick.before, tick.state, visit);
    for (const BodyId id : tick.before.waiting)
        if (!tick.state.waiting.contains(id)) forEachParkedBy(tick.world, tick.state, *tick.world.find(id), visit);
}

void wakePropsBy(const World& world, State& state, std::span<const BodyId> gone) {
    if (world.startingProps() == nullptr) return;
    std::vector<BodyId> ids;
    for (const BodyId id : gone) {
        const Body* body = world.find(id);
        if (body == nullptr) continue;
        if (body->isProp()) ids.push_back(id);
        forEachParkedBy(world, state, *body, [&](const PropState& prop) { ids.push_back(prop.id); });
    }
    wakeAtOnce(world, state, std::move(ids));
}

void wakePropsByWhatWent(const Tick& tick) {
    if (tick.state.gone.ids.size() == tick.before.gone.ids.size()) return;
    InlineVector<BodyId, 8> went;
    for (const BodyId id : tick.state.gone.ids)
        if (!tick.before.gone.contains(id)) went.append(id);
    wakePropsBy(tick.world, tick.state, went);
}

void wakePropsOutOfPlace(const World& world, State& state) {
    const StartingProps* starting = world.startingProps();
    if (starting == nullptr) return;
    std::vector<BodyId> ids;
    const auto note = [&](const PropState& prop) {
        if (!hasEntry(state, prop)) ids.push_back(prop.id);
    };
    forEachStarterAffected(world, State(), state, note);
    forEachDisplaced(world, state, [&](const Body& carrier) {
        if (carrier.turns || !poseOf(world, state, carrier).present) starting->forEachRider(carrier.id, note);
    });
    wakeAtOnce(world, state, std::move(ids));
    wakePropsBy(world, state, state.gone.ids);
}

}  // namespace ledge::sim
