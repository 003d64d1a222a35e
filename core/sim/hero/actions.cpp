#include "sim/hero/actions.h"

#include "sim/hero/jump.h"
#include "sim/hero/run.h"

namespace ledge::sim {

Presses usefulPresses(const World& world, const State& state) {
    const Hero& hero = state.hero;
    Presses presses;
    if (jumpOpenTo(world.hero(), hero) != JumpKind::none) presses.append({.jump = true});
    if (canDrop(world, state)) presses.append({.down = true, .jump = true});
    if (canStartDash(world.hero(), hero)) presses.append({.dash = true});
    return presses;
}

Buttons usefulHolds(const Hero& hero) { return {.jump = releaseCutsRise(hero)}; }

bool gainedAction(const Hero& before, const Hero& after) {
    const bool metWall = after.wall != 0 && before.wall == 0;
    const bool endedDash = before.dashTicks > 0 && after.dashTicks == 0;
    return metWall || endedDash;
}

bool isLastChance(const Hero& hero) { return hero.coyoteTicks == 1; }

}  // namespace ledge::sim
