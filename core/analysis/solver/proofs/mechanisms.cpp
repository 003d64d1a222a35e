#include "analysis/solver/proofs/mechanisms.h"

#include <array>
#include <string_view>

#include "analysis/ranges.h"
#include "analysis/solver/key.h"
#include "sim/props/prop_states.h"
#include "sim/state_members.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

using sim::Hero;
using sim::State;

/// Each only shifts or tilts its body, as its `Mover` tells in full.
constexpr std::array<std::string_view, 8> knownMotions{"path",    "ellipse",  "looping",  "vanishing",
                                                       "falling", "elevator", "pendulum", "seesaw"};

// What the proofs allow for in the state that they start from. Any other member must be as the level starts.
constexpr std::tuple stateAllowedFor{&State::tick,        &State::respawnTick,    &State::checkpoint,
                                     &State::deaths,      &State::hero,           &State::triggered,
                                     &State::insideZones, &State::passingThrough, &State::droppingThrough,
                                     &State::props,       &State::events,         &State::waiting,
                                     &State::counters,    &State::gone,           &State::whileRuns,
                                     &State::arrival};
constexpr std::tuple heroAllowedFor{&Hero::feet,       &Hero::velocity,    &Hero::on,
                                    &Hero::state,      &Hero::boardedFrom, &Hero::pushing,
                                    &Hero::run,        &Hero::fall,        &Hero::carried,
                                    &Hero::ramp,       &Hero::rampShare,   &Hero::riseSeconds,
                                    &Hero::rise,       &Hero::facing,      &Hero::wall,
                                    &Hero::blocked,    &Hero::canDash,     &Hero::boarded,
                                    &Hero::teleported, &Hero::held,        &Hero::airJumpsUsed,
                                    &Hero::shoveTicks, &Hero::coyoteTicks, &Hero::bufferTicks,
                                    &Hero::dashTicks,  &Hero::climbing,    &Hero::risesFromLadder};

bool isKnownRole(Capabilities can) {
    // A new capability stops this line from compiling, until it has been decided what the proofs make of it.
    [[maybe_unused]] const auto [holdsHero, isGround, isLoose, kills, senses, finishes, savesPlay, canBeGone,
                                 leavesHeroAlone, isLadder, isStompable, changesHero, teleports] = can;
    return !senses || leavesHeroAlone || teleports;
}

bool isKnownMotion(const sim::Body& body) {
    return !body.mover || std::find(knownMotions.begin(), knownMotions.end(), body.kind) != knownMotions.end();
}

bool isInFlight(const HeroSettings& settings, const Hero& hero) {
    if (hero.climbing || hero.dashTicks > 0 || std::abs(hero.run) > settings.runSpeed) return true;
    return !hero.isStanding() && (hero.carried != Vec2{} || hero.fall < 0 || hero.rise != sim::Rise::none);
}

Mechanism mechanismOfMotion(const sim::Body& body) {
    if (body.runsWhile) return Mechanism::whileMotion;
    return body.isTriggered() ? Mechanism::triggeredMotion : Mechanism::timedMotion;
}

bool isOnEndlessPulley(const sim::World& world, const sim::Body& body) {
    const sim::Body* partner = world.partnerOf(body);
    return partner != nullptr && (body.mover->schedule().empty() || partner->mover->schedule().empty());
}

Mechanisms mechanismsOfRegion(const HeroSettings& level, const Region& region) {
    HeroSettings inside = level;
    region.hero.applyTo(inside);
    const auto easedRiseOf = [](const HeroSettings& hero) {
        return std::tuple(hero.jumpEasing, hero.jumpTime, hero.jumpHeight, hero.gravity);
    };
    if ((level.jumpEasing || inside.jumpEasing) && easedRiseOf(inside) != easedRiseOf(level))
        return {Mechanism::region, Mechanism::easedJumpInRegion};
    return {Mechanism::region};
}

}  // namespace

Mechanisms mechanismsOf(const sim::World& world, const sim::Body& body) {
    Mechanisms found;
    for (const sim::Body* member : lineageOf(world, body)) {
        if (!isKnownRole(member->can) || !isKnownMotion(*member)) found.add(Mechanism::unknown);
        if (member->mover) found.add(mechanismOfMotion(*member));
        if (isOnEndlessPulley(world, *member)) found.add(Mechanism::endlessPulley);
        if (isTurned(*member)) found.add(Mechanism::turning);
        if (body.isSurface() && member != &body && (member->mover || isTurned(*member)))
            found.add(Mechanism::carriedSurface);
    }
    if (body.isSurface() && !body.polygon.empty() && body.canMove()) found.add(Mechanism::movingPolygon);
    if (body.isConditional) found.add(Mechanism::absence);
    if (body.isProp()) found.add(Mechanism::prop);
    if (body.isSurface() && sim::bounceForProps(world, body) > 0) found.add(Mechanism::propSpring);
    if (body.can.isLadder) found.add(Mechanism::ladder);
    if (body.can.isStompable) found.add(Mechanism::stomp);
    if (body.can.teleports) found.add(Mechanism::portal);
    if (body.can.changesHero) found.add(mechanismsOfRegion(world.hero(), std::get<Region>(*body.role)));
    return found;
}

Mechanisms mechanismsOf(const sim::World& world, const State& state) {
    const State fresh = sim::start(world);
    Mechanisms found;
    if (isInFlight(world.hero(), state.hero)) found.add(Mechanism::heroInFlight);
    if (Key().addWhole(state.props) != Key().addWhole(fresh.props)) found.add(Mechanism::movedProps);
    if (Key().addAllBut<stateAllowedFor>(state).addAllBut<heroAllowedFor>(state.hero) !=
        Key().addAllBut<stateAllowedFor>(fresh).addAllBut<heroAllowedFor>(fresh.hero))
        found.add(Mechanism::unknown);
    return found;
}

Mechanisms allMechanismsOf(const sim::World& world, const State& start) {
    Mechanisms found = mechanismsOf(world, start);
    world.forEachBody([&](const sim::Body& body) { found.add(mechanismsOf(world, body)); });
    return found;
}

}  // namespace ledge::solver
