#include "analysis/solver/resolution.h"

#include <algorithm>
#include <cmath>

#include "analysis/flight_envelope.h"

namespace ledge::solver {
namespace {

/// All but the horizon.
Resolution scaledTo(const HeroSettings& hero, double grip, int tickRate, Precision precision) {
    constexpr double smallestCell = 0.01;  // px
    const bool fine = precision != Precision::coarse;
    const double scale = precision == Precision::extraFine ? 0.25 : fine ? 1 : 2;
    const double riseSeconds = hero.jumpEasing ? hero.jumpTime : std::sqrt(2 * hero.jumpHeight / hero.gravity);
    const double seconds = scale * std::min(1.0 / 15, riseSeconds / 4);
    const double control = std::min(grip, std::clamp(hero.airControl, 0.1, 1.0));
    const double secondsToTopSpeed = std::max(hero.accelTime, hero.brakeTime) / control;

    Resolution resolution;
    resolution.precision = precision;
    resolution.stride = std::max(1, static_cast<int>(std::lround(seconds * tickRate)));
    resolution.cell = Vec2{std::max(smallestCell, std::min(hero.runSpeed / 20, hero.size.x)),
                           std::max(smallestCell, std::min(hero.jumpHeight / 10, hero.size.y))} *
                      scale;
    resolution.runStep = hero.runSpeed / std::clamp(std::round(secondsToTopSpeed / (2 * seconds)), 1.0, 8.0);
    const bool isEased = hero.accelEasing != Easing::linear || hero.brakeEasing != Easing::linear;
    resolution.tracksRamps = fine && (isEased || secondsToTopSpeed > 2 * seconds);
    resolution.accelLead = hero.accelTime / grip * hero.runSpeed;
    resolution.brakeLead = hero.brakeTime / grip * hero.runSpeed;
    resolution.fallStep = hero.gravity * seconds * 1.5;
    resolution.jumpRange = std::max(hero.runSpeed * 2 * riseSeconds, hero.jumpHeight);
    return resolution;
}

}  // namespace

Resolution resolutionOf(const sim::World& world, Precision precision) {
    constexpr double noHorizon = 1e12;  // px
    Resolution resolution = scaledTo(world.hero(), 1, world.settings().tickRate, precision);
    const double range = FlightEnvelope(Abilities(world.settings()), Boost()).rangeAt(0);
    resolution.horizon = range * (resolution.isFine() ? 2.5 : 1.25) + world.hero().size.y;
    if (precision == Precision::exact) resolution.horizon = noHorizon;
    return resolution;
}

Resolution refinedFor(Resolution resolution, const HeroSettings& hero, double grip, int tickRate) {
    const Resolution local = scaledTo(hero, grip, tickRate, resolution.precision);
    resolution.stride = std::min(resolution.stride, local.stride);
    resolution.cell = {std::min(resolution.cell.x, local.cell.x), std::min(resolution.cell.y, local.cell.y)};
    resolution.runStep = std::min(resolution.runStep, local.runStep);
    resolution.fallStep = std::min(resolution.fallStep, local.fallStep);
    resolution.tracksRamps = resolution.tracksRamps || local.tracksRamps;
    resolution.accelLead = local.accelLead;
    resolution.brakeLead = local.brakeLead;
    return resolution;
}

}  // namespace ledge::solver
