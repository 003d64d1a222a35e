#include "sim/hero/move.h"

#include "sim/hero/climbing.h"
#include "sim/hero/flight.h"
#include "sim/hero/forgiveness.h"
#include "sim/hero/jump.h"
#include "sim/hero/surroundings.h"
#include "sim/props/carriers.h"
#include "sim/props/starting_props.h"

namespace ledge::sim {
namespace {

/// px below a top at which the feet have dropped through it.
constexpr double droppedDepth = 0.2;
/// px by which a prop's top may have got away from the feet on it.
constexpr double mostReseatOnProp = 4;

void standOn(const Tick& tick, const Contact& ground, Vec2 carry, double seconds) {
    Hero& hero = tick.hero;
    if (hero.on != ground.body().id) hero.carried = carry / seconds;
    hero.on = ground.body().id;
    hero.climbing = false;
    hero.fall = 0;
    hero.airJumpsUsed = hero.coyoteTicks = 0;
    endRise(hero);
    tick.state.droppingThrough.clear();
}

/// The piece of its support that the hero stands on, made to start exactly at the feet. That reseats a rider whose
/// platform has turned. None if the feet are past its edge.
Contact seatOnSupport(Obstacles& obstacles, const Hero& hero) {
    Contact seat;
    double nearest = never;
    for (Obstacle& obstacle : obstacles) {
        if (obstacle.body->id != hero.on) continue;
        const Vec2 start = obstacle.local(hero.feet, 0);
        const std::optional<Top> top = obstacle.topAt(start.x);
        if (!top || std::abs(top->y - start.y) >= std::abs(nearest)) continue;
        seat = {&obstacle, top->face};
        nearest = top->y - start.y;
    }
    if (!seat || std::abs(nearest) <= contactGap) return seat;
    // A hero wedged against the side of a prop is not on the top that is far above its feet.
    const bool isOnProp = seat.body().isProp() && std::abs(nearest) <= mostReseatOnProp;
    if (!seat.body().turns && !isOnProp) return {};
    seat.obstacle->motion.y += nearest;
    return seat;
}

/// A hero who has stomped `hovers` for the rest of the tick: its throw could take it out of the surroundings.
Stride strideOf(const Tick& tick, const Slopes& slopes, Surroundings& surroundings, double seconds, bool hovers) {
    Hero& hero = tick.hero;
    Obstacles& obstacles = surroundings.obstacles();
    const Vec2 wind = hero.climbing ? Vec2() : tick.medium.wind();
    Stride stride{.feet = hero.feet,
                  .run = (hero.run + wind.x) * seconds,
                  .ridden = hero.on,
                  .seconds = seconds,
                  .pushed = tick.before.hero.pushing,
                  .zones = &surroundings.zones(),
                  .dashes = hero.dashTicks > 0};
    if (hero.climbing) {
        climb(tick, surroundings.ladders(), obstacles, stride);
    } else if (hero.isInAir()) {
        stride.drift = {hero.carried.x * seconds, hovers ? 0 : fallFor(tick, seconds) + wind.y * seconds};
    } else if (const Contact seat = seatOnSupport(obstacles, hero); seat && slopes.isWalkable(*seat.face)) {
        stride.ground = seat;
        stride.drift = carryOf(seat, seconds);
    } else {  // Wedged, or about to slip: weight decides which.
        stride.drift = hero.carried * seconds + Vec2{0, std::max(1e-3, tick.settings.gravity * seconds * seconds)};
    }
    return stride;
}

/// Boards, changes or leaves a support.
void findSupport(const Tick& tick, const Slopes& slopes, Obstacles& obstacles, const Stride& stride,
                 const Swept& swept) {
    Hero& hero = tick.hero;
    const double reach = swept.grounded ? tick.settings.stepHeight + pastEdge * slopes.stretch() : 0;
    const std::optional<Ground> ground = groundUnder(obstacles, slopes, hero.feet, 1, reach, hero.on);
    const auto settlesOn = [&](const Contact& contact) { return stride.drift.y >= contact.obstacle->motion.y; };
    if (ground && (swept.grounded || hero.isStanding() || settlesOn(ground->contact))) {
        hero.feet.y = ground->y;
        standOn(tick, ground->contact, carryOf(ground->contact, stride.seconds), stride.seconds);
    } else if (swept.wedge && stride.drift.y >= swept.motion.y) {
        standOn(tick, swept.wedge, swept.motion, stride.seconds);
    } else if (hero.isStanding()) {
        walkOff(tick);
    }
}

/// Goes on to a flush ladder, or lets go: onto a top that it has climbed to, or into the air.
void keepHold(const Tick& tick, const Slopes& slopes, Surroundings& surroundings, double seconds) {
    Hero& hero = tick.hero;
    if (const Obstacle* ladder = ladderAt(surroundings.ladders(), hero.feet, 1, hero.on)) {
        hero.on = ladder->body->id;
        return;
    }
    for (Obstacle& obstacle : surroundings.obstacles()) obstacle.ignored = obstacle.ignored && !obstacle.body->oneWay;
    const std::optional<Ground> top = groundUnder(surroundings.obstacles(), slopes, hero.feet, 1, 0, hero.on);
    if (!top) return walkOff(tick);
    hero.feet.y = top->y;
    standOn(tick, top->contact, carryOf(top->contact, seconds), seconds);
}

void bumpHead(Hero& hero, const Contact& ceiling, double seconds) {
    hero.fall = std::max(hero.fall, std::min(0.0, ceiling.obstacle->motion.y / seconds));
    hero.carried.y = std::max(hero.carried.y, hero.fall);
    endRise(hero);
}

void meetWall(const Tick& tick, const Contact& wall, double seconds) {
    Hero& hero = tick.hero;
    hero.blocked = wall.face->normal.x < 0 ? 1 : -1;
    if (hero.climbing) return;
    if (hero.isInAir()) {
        // A wall that travels along, such as the side of the hero's own cart, leaves it that much of its speed.
        const double kept = hero.carried.x;
        hero.carried.x = std::clamp(wall.obstacle->motion.x / seconds, std::min(kept, 0.0), std::max(kept, 0.0));
    } else if (wall.body().isProp() && wall.body().id != hero.on && hero.blocked * hero.run > 0) {
        hero.pushing = wall.body().id;
    }
}

void forgetTopsDroppedThrough(State& state, const Obstacles& obstacles) {
    state.droppingThrough.eraseIf([&](TopId id) {
        return std::none_of(obstacles.begin(), obstacles.end(), [&](const Obstacle& obstacle) {
            const std::optional<Top> top = obstacle.id() == id ? obstacle.topAt(state.hero.feet.x) : std::nullopt;
            return top && state.hero.feet.y < top->y + droppedDepth && state.hero.rise == Rise::none;
        });
    });
}

std::int8_t wallBeside(const Tick& tick, const Obstacles& obstacles) {
    const Hero& hero = tick.hero;
    if (!tick.settings.wallJump || !hero.isInAir()) return 0;
    for (const int side : {+hero.facing, -hero.facing}) {
        const Face* face = obstacles.blocker(hero.feet, {side * wallReach, 0}, 1);
        if (face != nullptr && Slopes::isUpright(*face)) return static_cast<std::int8_t>(side);
    }
    return 0;
}

}  // namespace

void walkOff(const Tick& tick) {
    leaveGround(tick.settings, tick.hero);
    tick.hero.coyoteTicks = tick.ticksIn(tick.settings.coyoteTime);
}

void feelSupport(const Tick& tick) {
    Hero& hero = tick.hero;
    if (hero.isInAir()) return;
    const Body& support = *tick.world.find(hero.on);
    const Move move = moveOf(tick.world, tick.before, tick.state, support);
    if (move.leapt || !move.to.present) return walkOff(tick);

    const Vec2 travel = move.turn() == 0 ? move.travel() : move.travelOf(pointHeld(hero, move));
    // A belt runs clockwise round its platform, whichever side is up.
    const Vec2 belt =
        Rotation::ofDegrees(support.belt == 0 ? 0 : std::remainder(move.from.angle, 180)).apply({support.belt, 0});
    hero.carried = travel * tick.rate + belt;
    if (!support.isProp()) return;

    const Vec2 excess = excessOf(propStateOf(tick.world, tick.state, support), hero.carried);
    hero.carried -= excess;
    if (excess.y < 0) walkOff(tick);  // it is tossed up, and the prop is stopped by its feet
}

InlineVector<BodyId, 8> moveHero(const Tick& tick, Touches& touches) {
    Hero& hero = tick.hero;
    const Slopes slopes(tick.settings);
    Surroundings surroundings(tick, slopes);
    Obstacles& obstacles = surroundings.obstacles();
    const double seconds = tick.dt / surroundings.substeps();
    hero.pushing = BodyId::none;
    StoppedProps stopped;
    double stompApex = never;

    for (int substep = 0; substep < surroundings.substeps(); ++substep) {
        surroundings.prepare(substep);
        Stride stride = strideOf(tick, slopes, surroundings, seconds, stompApex < never);
        stride.stopped = {stopped.begin(), stopped.end()};
        Swept swept;
        sweep(tick.settings, slopes, obstacles, stride, swept);
        hero.feet = swept.feet();
        hero.blocked = 0;
        stopped = swept.stopped;
        noteTouches(surroundings.zones(), swept, substep, touches);
        if (swept.crusher) {
            touches.append({&swept.crusher.body(), substep + 1.0, hero.feet, Touch::Kind::crush});
            return {};
        }

        findSupport(tick, slopes, obstacles, stride, swept);
        if (hero.climbing) keepHold(tick, slopes, surroundings, seconds);
        if (swept.ceiling && hero.isInAir()) bumpHead(hero, swept.ceiling, seconds);
        if (swept.wall) meetWall(tick, swept.wall, seconds);
        forgetTopsDroppedThrough(tick.state, obstacles);
        hero.velocity = swept.motion / seconds;
        for (const Touch& touch : touches) {
            if (touch.kind == Touch::Kind::smash) surroundings.forget(*touch.body);
            if (touch.kind == Touch::Kind::stomp) stompApex = std::min(stompApex, touch.feet.y - touch.body->bounce);
        }
    }
    if (stompApex < never) rebound(tick, std::max(0.0, hero.feet.y - stompApex));
    if (hero.isInAir()) hero.velocity.y = hero.fall + tick.medium.wind().y;
    hero.wall = wallBeside(tick, obstacles);

    InlineVector<BodyId, 8> ranIntoHero;
    for (const StoppedProp& prop : stopped) ranIntoHero.append(prop.id);
    return ranIntoHero;
}

}  // namespace ledge::sim
