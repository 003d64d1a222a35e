#include "support/random_parts.h"

#include <array>
#include <cmath>

namespace ledge::test {
namespace {

double randomSpeed(Dice& dice) { return dice.oneIn(8) ? dice.between(500, 4000) : randomLength(dice, 16, 320); }
double randomPause(Dice& dice) { return dice.oneIn(2) ? 0 : dice.between(0, 1); }
double randomPhase(Dice& dice) { return dice.oneIn(2) ? 0 : dice.between(0, 1); }

Easing randomEasing(Dice& dice) {
    return dice.oneIn(2) ? Easing::linear : static_cast<Easing>(dice.below(static_cast<int>(easingNames().size())));
}

/// The next point of a track: level with the last, above or below it, or anywhere.
Vec2 randomStop(Dice& dice, Vec2 last) {
    const Vec2 any = randomOffset(dice, 200);
    return dice.pick({any, Vec2{any.x, last.y}, Vec2{last.x, any.y}});
}

Motion randomPath(Dice& dice, Vec2 /*position*/) {
    Path path{.nodes = {{}},
              .speed = randomSpeed(dice),
              .easing = randomEasing(dice),
              .repeat = dice.pick({Repeat::pingPong, Repeat::pingPong, Repeat::cycle, Repeat::once}),
              .start = dice.pick({Start::always, Start::always, Start::onBoard, Start::onSwitch}),
              .phase = randomPhase(dice),
              .delay = randomPause(dice)};
    if (path.start != Start::always && path.repeat == Repeat::pingPong && dice.oneIn(2))
        path.returnAfter = randomPause(dice);
    for (int more = 1 + dice.below(3); more > 0; --more) {
        PathNode node{randomStop(dice, path.nodes.back().at), randomPause(dice)};
        if (dice.oneIn(5)) node.in = randomOffset(dice, 96);
        if (dice.oneIn(5)) node.out = randomOffset(dice, 96);
        if (dice.oneIn(5)) node.time = dice.between(0.125, 2);
        path.nodes.push_back(node);
    }
    return path;
}

Motion randomEllipse(Dice& dice, Vec2 /*position*/) {
    const Vec2 radii{randomLength(dice, 8, 160), randomLength(dice, 8, 160)};
    return Ellipse{.radii = dice.oneIn(3) ? Vec2{radii.x, radii.x} : radii,
                   .period = dice.between(0.5, 6),
                   .clockwise = dice.oneIn(2),
                   .phase = randomPhase(dice)};
}

Motion randomLooping(Dice& dice, Vec2 position) {
    Looping looping{
        .direction = static_cast<Direction>(dice.below(4)), .speed = randomSpeed(dice), .phase = randomPhase(dice)};
    const double home = wayOf(looping.direction).x != 0 ? position.x : position.y;
    if (dice.oneIn(2)) looping.span = Interval{home - randomLength(dice, 8, 200), home + randomLength(dice, 8, 200)};
    return looping;
}

Motion randomVanishing(Dice& dice, Vec2 /*position*/) {
    return Vanishing{randomPause(dice), dice.oneIn(2) ? 0 : randomSpeed(dice), dice.between(0, 2)};
}

Motion randomFalling(Dice& dice, Vec2 /*position*/) {
    Falling falling{randomSpeed(dice)};
    if (dice.oneIn(2)) falling.depth = randomLength(dice, 8, 200);
    if (dice.oneIn(2)) falling.riseSpeed = randomSpeed(dice);
    return falling;
}

Motion randomElevator(Dice& dice, Vec2 /*position*/) {
    Elevator elevator{
        .floors = {{}}, .speed = randomSpeed(dice), .easing = randomEasing(dice), .delay = randomPause(dice)};
    for (int more = 1 + dice.below(3); more > 0; --more)
        elevator.floors.push_back({randomStop(dice, elevator.floors.back().at), {.enabled = !dice.oneIn(4)}});
    if (dice.oneIn(4)) elevator.startFloor = 1;
    return elevator;
}

/// Paths are the most varied, so they come up most often.
constexpr std::array motionMakers = {randomPath,    randomPath,      randomPath,    randomEllipse,
                                     randomLooping, randomVanishing, randomFalling, randomElevator};

}  // namespace

double randomLength(Dice& dice, double low, double high) {
    const double length = dice.between(low, high);
    const double snapped = std::round(length / 8) * 8 + 0;
    return dice.oneIn(2) && snapped >= low && snapped <= high ? snapped : length;
}

Vec2 randomOffset(Dice& dice, double reach) {
    return {randomLength(dice, -reach, reach), randomLength(dice, -reach, reach)};
}

Polygon randomPolygon(Dice& dice, Vec2 centre) {
    Polygon polygon;
    while (!isSimple(polygon)) {
        polygon.resize(3 + dice.below(5));
        for (Vec2& point : polygon) point = centre + randomOffset(dice, 96);
    }
    return polygon;
}

Motion randomMotion(Dice& dice, Vec2 position) {
    return motionMakers[dice.below(static_cast<int>(motionMakers.size()))](dice, position);
}

HeroSettings randomHero(Dice& dice) {
    if (dice.oneIn(4)) return {};
    return {.size = {randomLength(dice, 6, 40), randomLength(dice, 8, 48)},
            .runSpeed = dice.oneIn(10) ? dice.between(500, 3000) : dice.between(80, 400),
            .accelTime = randomPause(dice) / 2,
            .accelEasing = randomEasing(dice),
            .brakeTime = randomPause(dice) / 2,
            .brakeEasing = randomEasing(dice),
            .airControl = dice.pick({1.0, 1.0, 0.5, 0.0}),
            .gravity = dice.between(500, 4000),
            .maxFallSpeed = dice.between(200, 2500),
            .jumpHeight = dice.between(30, 220),
            .jumpCut = dice.between(0, 1),
            .jumpEasing = dice.oneIn(4) ? std::optional(randomEasing(dice)) : std::nullopt,
            .coyoteTime = randomPause(dice) / 4,
            .jumpBuffer = randomPause(dice) / 4,
            .cornerNudge = dice.pick({0.0, 4.0, 9.0}),
            .stepHeight = dice.pick({0.0, 4.0, 8.0, 13.0}),
            .maxSlope = dice.pick({20.0, 45.0, 50.0, 50.0, 80.0}),
            .inherit = static_cast<Inherit>(dice.below(3)),
            .airJumps = dice.below(3),
            .wallJump = dice.oneIn(2),
            .dashDistance = dice.oneIn(2) ? 0 : dice.between(30, 250)};
}

Region randomRegion(Dice& dice) {
    Region region{.wind = dice.oneIn(2) ? Vec2() : randomOffset(dice, dice.oneIn(8) ? 3000 : 400),
                  .swim = dice.oneIn(3)};
    HeroSettings other = randomHero(dice);
    other.climbSpeed = randomSpeed(dice);
    const auto perhapsSet = [&](auto... members) {
        ((dice.oneIn(4) ? region.hero.set(members, other.*members) : region.hero), ...);
    };
    using Hero = HeroSettings;
    perhapsSet(&Hero::runSpeed, &Hero::accelTime, &Hero::accelEasing, &Hero::brakeTime, &Hero::airControl,
               &Hero::gravity, &Hero::maxFallSpeed, &Hero::jumpHeight, &Hero::jumpCut, &Hero::coyoteTime,
               &Hero::cornerNudge, &Hero::stepHeight, &Hero::maxSlope, &Hero::inherit, &Hero::airJumps, &Hero::wallJump,
               &Hero::dashDistance, &Hero::climbSpeed);
    if (other.jumpEasing) perhapsSet(&Hero::jumpEasing);
    return region;
}

std::string randomCounter(Dice& dice) { return dice.pick({"coin", "red", "blue"}); }

Condition randomCondition(Dice& dice) {
    Condition condition;
    do {
        const std::string counter = dice.oneIn(2) ? dice.pick({"beat", "blink"}) : randomCounter(dice);
        condition.requirements[counter] = dice.oneIn(6) ? Requirement(1 + dice.below(3)) : Requirement(dice.oneIn(2));
    } while (dice.oneIn(4));
    return condition;
}

}  // namespace ledge::test
