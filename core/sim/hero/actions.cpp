#include "sim/hero/actions.h"

#include "sim/hero/climbing.h"
#include "sim/hero/jump.h"
#include "sim/hero/portals.h"
#include "sim/hero/run.h"

namespace ledge::sim {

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

Buttons usefulHolds(const Hero& hero) {
    return {.down = hero.climbing, .jump = releaseCutsRise(hero), .up = hero.climbing};
}

bool gainedAction(const Hero& before, const Hero& after) {
    const bool metWall = after.wall != 0 && before.wall == 0;
    const bool endedDash = before.dashTicks > 0 && after.dashTicks == 0;
    return metWall || endedDash;
}

bool isLastChance(const Hero& hero) { return hero.coyoteTicks == 1; }

}  // namespace ledge::sim
