#include "sim/hero/actions.h"

#include "sim/hero/climbing.h"
#include "sim/hero/jump.h"
#include "sim/hero/portals.h"
#include "sim/hero/run.h"
#include "sim/pose.h"

namespace ledge::sim {
namespace {

/// A fresh up would go through such a door, so its ladder can be taken only with up held from before.
bool isNearDoorAndLadder(const World& world, const State& state) {
    if (!world.hasLadders() || !world.hasPortals()) return false;
    constexpr double secondsAhead = 0.2;
    const double margin = world.hero().size.x + length(state.hero.velocity) * secondsAhead;
    bool isNearDoor = false;
    bool isNearLadder = false;
    forEachPartIn(world, state, grown(heroBox(world.hero(), state.hero.feet), margin), [&](const Body& body) {
        isNearDoor = isNearDoor || isDoor(body);
        isNearLadder = isNearLadder || body.can.isLadder;
    });
    return isNearDoor && isNearLadder;
}

}  // namespace

Presses usefulPresses(const World& world, const State& state) {
    const Hero& hero = state.hero;
    const Medium medium = mediumAhead(world, state);
    Presses presses;
    if (jumpOpenTo(medium, hero) != JumpKind::none) presses.append({.jump = true});
    if (canDrop(world, state)) presses.append({.down = true, .jump = true});
    if (canStartDash(medium.settings(), hero)) presses.append({.dash = true});
    const Buttons ways = waysIn(world, state);
    if (ways.up) presses.append({.up = true});
    if (ways.down) presses.append({.down = true});
    if (ways.down && hero.isInAir()) {  // a ladder can be taken and left on one tick
        presses.append({.down = true, .jump = true});
        if (medium.settings().dashDistance > 0) presses.append({.down = true, .dash = true});
    }
    return presses;
}

Buttons waysIn(const World& world, const State& state) {
    Buttons ways;
    ways.up = isAtDoor(world, state);
    if (!world.hasLadders()) return ways;
    ways.up = ways.up || ladderToTake(world, state, {.up = true}) != nullptr;
    ways.down = ladderToTake(world, state, {.down = true}) != nullptr;
    return ways;
}

bool upHasUse(const World& world, const State& state) { return state.hero.climbing || waysIn(world, state).up; }

Buttons usefulHolds(const World& world, const State& state) {
    const Hero& hero = state.hero;
    return {
        .down = hero.climbing, .jump = releaseCutsRise(hero), .up = hero.climbing || isNearDoorAndLadder(world, state)};
}

bool gainedAction(const Hero& before, const Hero& after) {
    const bool metWall = after.wall != 0 && before.wall == 0;
    const bool endedDash = before.dashTicks > 0 && after.dashTicks == 0;
    return metWall || endedDash;
}

bool isLastChance(const Hero& hero) { return hero.coyoteTicks == 1; }

}  // namespace ledge::sim
