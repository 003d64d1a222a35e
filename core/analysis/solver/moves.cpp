#include "analysis/solver/moves.h"

#include <array>

#include "sim/step.h"

namespace ledge::solver {
namespace {

constexpr std::array<Buttons, 3> steerings{Buttons{.right = true}, Buttons{.left = true}, Buttons{}};

bool canCutJump(const sim::Hero& hero) { return hero.rise == sim::Rise::held || hero.rise == sim::Rise::eased; }

bool canJump(const HeroSettings& settings, const sim::Hero& hero) {
    return hero.isStanding() || hero.coyoteTicks > 0 || hero.airJumpsUsed < settings.airJumps ||
           (settings.wallJump && hero.wall != 0);
}

/// Whether the last tick opened a choice, or was the last before one closes.
bool callsForChoice(const sim::World& world, const Resolution& resolution, const sim::Hero& before,
                    const sim::State& state) {
    const sim::Hero& hero = state.hero;
    if (hero.isDead() || state.finished || hero.isStanding() != before.isStanding()) {
        // A coarse search does without the lowest hops.
        return resolution.isFine() || !state.happened(EventType::jumped) || hero.isDead() || state.finished;
    }
    if (hero.isStanding()) return false;
    const bool atApex = before.fall < 0 && hero.fall >= 0;
    const bool metWall = world.hero().wallJump && hero.wall != 0 && before.wall == 0;
    const bool dashEnded = before.dashTicks > 0 && hero.dashTicks == 0;
    return atApex || metWall || dashEnded || (resolution.isFine() && hero.coyoteTicks == 1);
}

}  // namespace

Moves steeringMoves(const sim::Hero& hero) {
    Moves moves;
    for (Buttons buttons : steerings) {
        moves.append({buttons});
        buttons.jump = true;
        if (canCutJump(hero) && !hero.isStanding()) moves.append({buttons});
    }
    return moves;
}

Moves leapingMoves(const sim::World& world, const sim::Hero& hero) {
    Moves moves;
    const bool canDrop = hero.isStanding() && world.find(hero.on)->oneWay;
    const bool canDash = world.hero().dashDistance > 0 && hero.canDash && hero.dashTicks == 0;
    for (const Buttons steering : steerings) {
        const bool left = steering.left;
        const bool right = steering.right;
        if (canJump(world.hero(), hero)) moves.append({{.left = left, .right = right, .jump = true}, true});
        if (canDrop) moves.append({{.left = left, .right = right, .down = true, .jump = true}, true});
        if (canDash && (left || right)) moves.append({{.left = left, .right = right, .dash = true}});
    }
    return moves;
}

Buttons sustained(Buttons buttons, const sim::Hero& hero) {
    return {.left = buttons.left, .right = buttons.right, .jump = buttons.jump && canCutJump(hero)};
}

int playUntilChoice(const sim::World& world, const Resolution& resolution, sim::State& state, Buttons buttons) {
    for (int ticks = 1;; ++ticks) {
        const sim::Hero before = state.hero;
        sim::step(world, state, buttons);
        if (ticks == resolution.stride || callsForChoice(world, resolution, before, state)) return ticks;
    }
}

}  // namespace ledge::solver
