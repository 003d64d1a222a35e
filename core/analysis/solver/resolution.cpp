#include "analysis/solver/resolution.h"

#include <algorithm>
#include <cmath>

#include "analysis/flight_envelope.h"

namespace ledge::solver {

Resolution resolutionOf(const sim::World& world, Precision precision) {
    constexpr double smallestCell = 0.01;  // px
    constexpr double noHorizon = 1e12;     // px
    const HeroSettings& hero = world.hero();
    const bool fine = precision != Precision::coarse;
    const double scale = precision == Precision::extraFine ? 0.25 : fine ? 1 : 2;
    const double riseSeconds = hero.jumpEasing ? hero.jumpTime : std::sqrt(2 * hero.jumpHeight / hero.gravity);
    const double seconds = scale * std::min(1.0 / 15, riseSeconds / 4);
    const double secondsToTopSpeed = std::max(hero.accelTime, hero.brakeTime) / std::clamp(hero.airControl, 0.1, 1.0);

    Resolution resolution;
    resolution.precision = precision;
    resolution.stride = std::max(1, static_cast<int>(std::lround(seconds * world.settings().tickRate)));
    resolution.cell = Vec2{std::max(smallestCell, std::min(hero.runSpeed / 20, hero.size.x)),
                           std::max(smallestCell, std::min(hero.jumpHeight / 10, hero.size.y))} *
                      scale;
    resolution.runStep = hero.runSpeed / std::clamp(std::round(secondsToTopSpeed / (2 * seconds)), 1.0, 8.0);
    const bool isEased = hero.accelEasing != Easing::linear || hero.brakeEasing != Easing::linear;
    resolution.tracksRamps = fine && (isEased || secondsToTopSpeed > 2 * seconds);
    resolution.fallStep = hero.gravity * seconds * 1.5;
    resolution.jumpRange = std::max(hero.runSpeed * 2 * riseSeconds, hero.jumpHeight);
    resolution.horizon = FlightEnvelope(world.settings(), Boost()).rangeAt(0) * (fine ? 2.5 : 1.25) + hero.size.y;
    if (precision == Precision::exact) resolution.horizon = noHorizon;
    return resolution;
}

}  // namespace ledge::solver
