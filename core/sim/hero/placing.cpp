#include "sim/hero/placing.h"

#include <array>

#include "sim/hero/surroundings.h"
#include "sim/hero/sweep.h"

namespace ledge::sim {
namespace {

/// What is round the hero while nothing moves.
class Spot {
public:
    Spot(const World& world, const State& state, Vec2 feet) : obstacles_(world.hero().size) {
        const Rect area = grown(heroBox(world.hero(), feet), 1);
        gatherMoves(world, state, state, area, moves_);
        obstacles_.addSurfaces(moves_, area);
        obstacles_.addSides(world.settings().bounds, area);
    }

    const Moves& moves() const { return moves_; }
    Obstacles& obstacles() { return obstacles_; }

private:
    Moves moves_;
    Obstacles obstacles_;
};

/// How far the feet must go that way to be clear; `never` if that leads nowhere.
double distanceToAir(const World& world, const State& state, Vec2 feet, Vec2 way, KeepOutOf keepOutOf) {
    constexpr int mostLayers = 256;
    double gone = 0;
    for (int layer = 0; layer < mostLayers && gone < never; ++layer) {
        const Vec2 here = feet + way * gone;
        Spot spot(world, state, here);
        double further = 0;
        for (const Obstacle& obstacle : spot.obstacles()) {
            const bool counts = keepOutOf == KeepOutOf::everySurface || obstacle.body->isGround();
            if (counts && obstacle.isSolid() && obstacle.holds(here))
                further = std::max(further, obstacle.exit(here, way, 0).time);
        }
        if (further == 0) return gone;
        gone += further;
    }
    return never;
}

Vec2 nearestAir(const World& world, const State& state, Vec2 feet, KeepOutOf keepOutOf) {
    // Up is worth a longer way, as it ends on something to stand on.
    struct Way {
        Vec2 direction;
        double cost = 1;
    };
    constexpr std::array<Way, 4> ways{{{{0, -1}, 1}, {{-1, 0}, 2}, {{1, 0}, 2}, {{0, 1}, 4}}};
    Vec2 best = feet;
    double cheapest = never;
    for (const Way& way : ways) {
        const double far = distanceToAir(world, state, feet, way.direction, keepOutOf);
        if (far == 0) return feet;
        if (far * way.cost < cheapest) {
            cheapest = far * way.cost;
            best = feet + way.direction * far;
        }
    }
    return best;
}

/// Feet whose middle is on a slope have their uphill corner in it.
Vec2 liftedOntoSlopes(const World& world, const State& state, Vec2 feet) {
    const Slopes slopes(Medium(world, state, feet).settings());
    Spot spot(world, state, feet);
    Vec2 lifted = feet;
    for (const Obstacle& obstacle : spot.obstacles()) {
        const std::optional<Top> top = obstacle.topAt(feet.x);
        if (!top || !slopes.isWalkable(*top->face)) continue;
        const double corner = std::abs(top->face->normal.x / top->face->normal.y) * world.hero().size.x / 2;
        if (feet.y - top->y <= corner * 1.1) lifted.y = std::min(lifted.y, top->y);
    }
    return lifted;
}

void findFooting(const HeroSettings& settings, State& state, Spot& spot) {
    Hero& hero = state.hero;
    Obstacles& obstacles = spot.obstacles();
    const Slopes slopes(settings);
    for (Obstacle& obstacle : obstacles) obstacle.ignored = state.passingThrough.contains(obstacle.body->id);
    for (const Move& move : spot.moves())
        if (move.body->isPart() && state.passingThrough.contains(move.body->id))
            obstacles.addCellsClearOf(hero.feet, move, {}, grown(heroBox(settings, hero.feet), 1));
    if (const std::optional<Ground> ground = groundUnder(obstacles, slopes, hero.feet, 1, 0, hero.on)) {
        hero.feet.y = ground->y;
        hero.on = ground->contact.body().id;
        return;
    }
    Swept swept;
    sweep(settings, slopes, obstacles, {.feet = hero.feet, .drift = {0, 1e-3}, .ridden = hero.on}, swept);
    hero.on = swept.wedge ? swept.wedge.body().id : BodyId::none;
}

}  // namespace

bool hasRoomAt(const World& world, const State& state, Vec2 feet) {
    const Vec2 lifted = liftedOntoSlopes(world, state, feet);
    Spot spot(world, state, lifted);
    return std::none_of(spot.obstacles().begin(), spot.obstacles().end(),
                        [&](const Obstacle& obstacle) { return obstacle.isSolid() && obstacle.holds(lifted); });
}

void teleport(const World& world, State& state, Vec2 feet) {
    Hero placed;
    placed.facing = state.hero.facing;
    placed.held = state.hero.held;
    state.hero = placed;
    state.droppingThrough.clear();
    placeHero(world, state, feet, KeepOutOf::solids);
}

void placeHero(const World& world, State& state, Vec2 feet, KeepOutOf keepOutOf) {
    Hero& hero = state.hero;
    hero.feet = nearestAir(world, state, liftedOntoSlopes(world, state, feet), keepOutOf);
    hero.teleported = true;

    Spot spot(world, state, hero.feet);
    updatePassingThrough(world, state, spot.moves());
    const BodyId wasOn = hero.on;
    const Medium medium = mediumAhead(world, state);
    hero.climbing = false;
    findFooting(medium.settings(), state, spot);
    hero.boarded = hero.isStanding() && hero.on != wasOn;
    if (!hero.isStanding()) {
        if (hero.state == HeroState::idle || wasOn != BodyId::none)
            hero.state = medium.swims() ? HeroState::swimming : HeroState::falling;
    } else if (wasOn == BodyId::none || hero.state == HeroState::climbing) {
        hero.state = HeroState::idle;
    }

    // Being put inside a checkpoint is not reaching it, or a respawn where two overlap would change between them.
    for (const Move& move : spot.moves()) {
        const Body& body = *move.body;
        if (body.can.savesPlay && state.tick > 0 && state.tick == state.respawnTick &&
            !state.insideZones.contains(body.id) && heroOverlaps(world, hero.feet, body, move.to))
            state.insideZones.append(body.id);
    }
}

}  // namespace ledge::sim
