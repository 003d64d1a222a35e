#include "analysis/solver/aimed_jump.h"

#include <algorithm>
#include <cmath>

#include "analysis/flight_envelope.h"
#include "sim/hero/actions.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge::solver {
namespace {

constexpr int refinementsOfLanding = 3;
constexpr double longestAimedFlight = 5;  // s

/// Without the help that only a perfect jump gets.
Abilities reliableAbilitiesOf(const sim::World& world) {
    Abilities abilities(world.settings());
    abilities.hero.coyoteTime = abilities.hero.stepHeight = abilities.hero.cornerNudge = 0;
    return abilities;
}

Rect boundsAfter(const sim::World& world, const sim::State& state, const sim::Body& body, double seconds) {
    const Clock now = sim::clockOf(world, state);
    return sim::boundsOf(body, sim::poseOf(world, state, body, {now.seconds + seconds, now.sinceRespawn + seconds}));
}

/// In px/s: what the hero keeps, or would keep, of its platform's speed.
double driftOf(const sim::World& world, const sim::Hero& hero) {
    return world.hero().inherit == Inherit::none ? 0 : hero.carried.x;
}

}  // namespace

AimedJumps::AimedJumps(const sim::World& world) : world_(world), all_(reliableAbilitiesOf(world)), plain_(all_) {
    plain_.hero.airJumps = 0;
    plain_.hero.dashDistance = 0;
}

bool AimedJumps::mayLand(const sim::State& state, const sim::Body& target) const {
    const auto isInRange = [&](const Abilities& used) {
        const std::optional<Landing> landing = landingOn(state, target, used);
        return landing && landing->isInRange;
    };
    return isInRange(plain_) || ((all_.hero.airJumps > 0 || all_.hero.dashDistance > 0) && isInRange(all_));
}

/// None if the target is too high.
std::optional<AimedJumps::Landing> AimedJumps::landingOn(const sim::State& state, const sim::Body& target,
                                                         const Abilities& used) const {
    const sim::Hero& hero = state.hero;
    const FlightEnvelope envelope =
        hero.isInAir() ? FlightEnvelope(used, hero) : FlightEnvelope(used, {.upward = std::max(0.0, -hero.carried.y)});
    // How long the flight takes depends on where the target then is, and the other way round.
    double seconds = envelope.secondsAbove(-envelope.height());
    Rect box = boundsAfter(world_, state, target, seconds);
    for (int refinement = 0; refinement < refinementsOfLanding; ++refinement) {
        seconds = envelope.secondsAbove(box.top - hero.feet.y);
        if (seconds < 0) return std::nullopt;
        box = boundsAfter(world_, state, target, seconds);
    }
    const double width = used.hero.size.x;
    const double unsteered = hero.feet.x + driftOf(world_, hero) * seconds;
    const double inset = std::min(box.width / 2, 2 * width);
    const double gap = std::max(box.left - unsteered, unsteered - box.right()) - width / 2;
    return Landing{world_.secondsAt(state.tick) + seconds,
                   std::min(std::max(unsteered, box.left + inset), box.right() - inset),
                   gap <= used.hero.runSpeed * seconds + envelope.extraRange()};
}

void AimedJumps::play(sim::State& state, const sim::Body& target, Replay& inputs) const {
    const sim::Hero& hero = state.hero;
    runUp(state, boundsAfter(world_, state, target, 0).centre().x, inputs);
    const std::int64_t start = state.tick;
    std::optional<Landing> landing;
    while (!hero.isDead() && !state.finished && (state.tick == start || hero.isInAir()) &&
           world_.secondsAt(state.tick - start) < longestAimedFlight) {
        // The envelope takes a fall to start from rest, so it says little once the hero is on its way down.
        const bool isFalling = hero.isInAir() && hero.fall > 0;
        if (!isFalling) landing = landingOn(state, target, plain_);
        const double secondsLeft = landing ? landing->seconds - world_.secondsAt(state.tick) : 0;
        const Rect box = boundsAfter(world_, state, target, 0);
        const double x = landing ? landing->x - driftOf(world_, hero) * std::max(0.0, secondsLeft) : box.centre().x;

        Buttons buttons = steeringFor(state, x);
        buttons.jump = state.tick == start || sim::usefulHolds(world_, state).jump;
        if (isFalling && (!landing || !landing->isInRange || secondsLeft < 0)) {
            const sim::Presses presses = sim::usefulPresses(world_, state);
            if (presses.empty() || hero.feet.y - box.top > world_.hero().jumpHeight) return;
            buttons.jump = presses[0].jump && !hero.held.jump;
            buttons.dash = presses[0].dash && !hero.held.dash;
        }
        sim::step(world_, state, buttons);
        inputs.append(buttons);
    }
}

/// Runs towards `x` until the hero is at full speed, or about to run out of ground.
void AimedJumps::runUp(sim::State& state, double x, Replay& inputs) const {
    const sim::Hero& hero = state.hero;
    const HeroSettings& settings = world_.hero();
    const sim::Body& ground = *world_.find(hero.on);
    const double overhang = settings.size.x / 2 - settings.runSpeed * world_.secondsAt(1);
    for (int ticks = 0; world_.secondsAt(ticks) < settings.accelTime && hero.on == ground.id; ++ticks) {
        const Rect box = boundsAfter(world_, state, ground, 0);
        if (hero.feet.x <= box.left - overhang || hero.feet.x >= box.right() + overhang || state.finished) return;
        const Buttons buttons = steeringFor(state, x);
        sim::step(world_, state, buttons);
        inputs.append(buttons);
    }
}

Buttons AimedJumps::steeringFor(const sim::State& state, double x) const {
    const sim::Hero& hero = state.hero;
    const HeroSettings& settings = world_.hero();
    constexpr double leastControl = 0.01;
    const double control = std::max(leastControl, hero.isInAir() ? settings.airControl : world_.find(hero.on)->grip);
    const double slide = hero.run * std::abs(hero.run) / settings.runSpeed * settings.brakeTime / control / 2;
    const double nearEnough = settings.runSpeed * world_.secondsAt(1);
    const double ahead = x - hero.feet.x - slide;
    return {.left = -ahead > nearEnough, .right = ahead > nearEnough};
}

}  // namespace ledge::solver
