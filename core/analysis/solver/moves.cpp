#include "analysis/solver/moves.h"

#include <array>
#include <functional>
#include <utility>

#include "level/buttons.h"
#include "sim/hero/actions.h"
#include "sim/hero/medium.h"
#include "sim/state_members.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

constexpr std::array<Buttons, 3> steerings{Buttons{.right = true}, Buttons{.left = true}, Buttons{}};

template <typename Combine>
Buttons combined(Buttons a, Buttons b, Combine combine) {
    std::apply([&](auto... held) { ((a.*held = combine(a.*held, b.*held)), ...); }, sim::membersOf<Buttons>);
    return a;
}

Buttons inEither(Buttons a, Buttons b) { return combined(a, b, std::logical_or()); }
Buttons inBoth(Buttons a, Buttons b) { return combined(a, b, std::logical_and()); }
Buttons steeringOf(Buttons buttons) { return {.left = buttons.left, .right = buttons.right}; }

bool actAlike(const sim::Medium& a, const sim::Medium& b) {
    return a.wind() == b.wind() && a.swims() == b.swims() && a.settings() == b.settings();
}

/// Whether the last tick opened a choice, or was the last before one closes.
bool callsForChoice(const Resolution& resolution, const sim::Hero& before, const sim::State& state) {
    const sim::Hero& hero = state.hero;
    if (hero.isDead() || state.finished || state.happened(EventType::teleported) || state.happened(EventType::stomped))
        return true;
    // A coarse search does without the lowest hops.
    if (hero.isInAir() != before.isInAir()) return resolution.isFine() || !state.happened(EventType::jumped);
    if (!hero.isInAir()) return hero.climbing != before.climbing;
    const bool atApex = before.fall < 0 && hero.fall >= 0;
    return atApex || sim::gainedAction(before, hero) || (resolution.isFine() && sim::isLastChance(hero));
}

}  // namespace

Moves steeringMoves(const sim::World& world, const sim::State& state) {
    const Buttons holds = sim::usefulHolds(world, state);
    Moves moves;
    for (Buttons steering : steerings) {
        moves.append({steering});
        for (const ButtonInfo& button : allButtons)
            if (holds.*button.held) moves.append({steering}).buttons.*button.held = true;
    }
    return moves;
}

Moves pressingMoves(const sim::World& world, const sim::State& state) {
    const sim::Presses presses = sim::usefulPresses(world, state);
    Moves moves;
    for (const Buttons steering : steerings)
        for (const Buttons press : presses) moves.append({inEither(steering, press), press});
    return moves;
}

std::optional<Buttons> releaseBefore(const Move& move, const sim::Hero& hero) {
    if (inBoth(move.fresh, hero.held) == Buttons{}) return std::nullopt;
    return steeringOf(move.buttons);
}

Buttons sustained(const sim::World& world, const sim::State& state, Buttons buttons) {
    return inEither(steeringOf(buttons), inBoth(buttons, sim::usefulHolds(world, state)));
}

int playUntilChoice(const sim::World& world, const Resolution& resolution, sim::State& state, Buttons buttons) {
    Buttons ways = sim::waysIn(world, state);
    const sim::Medium medium = sim::mediumAhead(world, state);
    for (int ticks = 1;; ++ticks) {
        const sim::Hero before = state.hero;
        sim::step(world, state, buttons);
        if (ticks == resolution.stride || callsForChoice(resolution, before, state)) return ticks;
        // A narrow region, ladder or door may be passed within a stride.
        if (world.hasRegions() && !actAlike(medium, sim::mediumAhead(world, state))) return ticks;
        const Buttons waysBefore = std::exchange(ways, sim::waysIn(world, state));
        if (inEither(waysBefore, ways) != waysBefore) return ticks;
    }
}

}  // namespace ledge::solver
