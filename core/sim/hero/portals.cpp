#include "sim/hero/portals.h"

#include "sim/hero/placing.h"
#include "sim/pose.h"

namespace ledge::sim {
namespace {

/// The hero does not enter a portal by arriving in it, nor a zone that it was in already.
void noteZonesArrivedIn(const Tick& tick) {
    State& state = tick.state;
    const auto enteredOnTheWay = state.insideZones;
    state.insideZones.clear();
    forEachSceneryBodyIn(tick.world, state, heroBox(tick.settings, tick.hero.feet), [&](const Body& body) {
        if (!body.can.teleports && !enteredOnTheWay.contains(body.id) && !tick.before.insideZones.contains(body.id))
            return;
        if (isHeroIn(tick.world, state, body)) state.insideZones.append(body.id);
    });
    std::sort(state.insideZones.begin(), state.insideZones.end());
}

}  // namespace

Vec2 arrivalAt(const World& world, const State& state, const Body& target) {
    const Pose pose = poseOf(world, state, target);
    if (target.isProp()) return anchorOf(boundsOf(target, pose));  // whichever of its sides is up
    return pose.apply(
        {target.box.centre().x, target.info().can.carriesRiders() ? target.box.top : target.box.bottom()});
}

const Body* targetOfPortal(const World& world, const Body& portal) {
    return portal.can.teleports ? world.find(std::get<Portal>(*portal.role).to) : nullptr;
}

void goThrough(const Tick& tick, const Body& portal) {
    const Body* target = targetOfPortal(tick.world, portal);
    if (target == nullptr || !poseOf(tick.world, tick.state, *target).present) return;
    const Vec2 feet = arrivalAt(tick.world, tick.state, *target);
    if (!hasRoomAt(tick.world, tick.state, feet)) return;
    teleport(tick.world, tick.state, feet);
    noteZonesArrivedIn(tick);
    tick.report(EventType::teleported, portal.id);
}

bool isDoor(const Body& body) { return body.can.teleports && std::get<Portal>(*body.role).press; }

bool isAtDoor(const World& world, const State& state) {
    if (!world.hasPortals()) return false;
    bool found = false;
    forEachSceneryBodyIn(world, state, heroBox(world.hero(), state.hero.feet),
                         [&](const Body& body) { found = found || (isDoor(body) && isHeroIn(world, state, body)); });
    return found;
}

}  // namespace ledge::sim
