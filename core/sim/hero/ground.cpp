#include "sim/hero/ground.h"

#include <array>
#include <tuple>

#include "geometry/elementary.h"
#include "sim/hero/medium.h"
#include "sim/nearby.h"

namespace ledge::sim {
namespace {

/// The top of an obstacle in level coordinates, unless the feet are below it.
std::optional<Top> topBelow(const Obstacle& obstacle, Vec2 feet, double time) {
    const Vec2 local = obstacle.local(feet, time);
    std::optional<Top> top = obstacle.ignored ? std::nullopt : obstacle.topAt(local.x);
    if (!top || top->face->distanceTo(local) < -contactGap) return std::nullopt;
    top->y -= obstacle.motion.y * (1 - time);
    return top;
}

/// Orders surfaces of equal height: the greatest holds the hero.
auto claimOf(const Obstacle& obstacle, double localX, double heroWidth, BodyId ridden) {
    const double margin = heroWidth / 2 - touchDepth;
    const bool underMiddle = localX >= obstacle.bounds.left + margin && localX <= obstacle.bounds.right() - margin;
    const Body& body = *obstacle.body;
    const bool isPatch = body.isGround() && body.grip != 1;  // ice is often laid flush into a floor
    return std::tuple(underMiddle, !body.isGround(), isPatch, body.id == ridden, body.id);
}

/// Of the edges that face up, the point nearest to the feet among those straight above or below them, or at an end.
Vec2 pointOnPolygon(const Polygon& polygon, const Pose& pose, Vec2 feet) {
    const double winding = signedArea(polygon);
    Vec2 nearest = feet;
    double least = never;
    Vec2 from = pose.apply(polygon.back());
    for (const Vec2 corner : polygon) {
        const Vec2 to = pose.apply(corner);
        if ((to.x - from.x) * winding > 0) {
            const Vec2 point = lerp(from, to, std::clamp((feet.x - from.x) / (to.x - from.x), 0.0, 1.0));
            if (const double apart = distance(point, feet); apart < least)
                std::tie(nearest, least) = std::pair(point, apart);
        }
        from = to;
    }
    return nearest;
}

}  // namespace

Slopes::Slopes(const HeroSettings& settings)
    : leastUp_(std::max(0.01, elementary::cos(toRadians(settings.maxSlope)) - 1e-12)) {}

std::optional<Ground> groundUnder(Obstacles& obstacles, const Slopes& slopes, Vec2 feet, double time, double reach,
                                  BodyId ridden) {
    double highest = never;
    double lowestAllowed = feet.y + reach + contactGap;
    for (const Obstacle& obstacle : obstacles) {
        const std::optional<Top> top = topBelow(obstacle, feet, time);
        if (!top) continue;
        if (slopes.isWalkable(*top->face)) {
            highest = std::min(highest, top->y);
        } else if (obstacle.isSolid()) {  // steep ground is in the way of anything lower
            lowestAllowed = std::min(lowestAllowed, std::max(top->y, feet.y) + touchDepth / -top->face->normal.y);
        }
    }
    if (highest > lowestAllowed) return std::nullopt;

    const auto claim = [&](const Obstacle& obstacle) {
        return claimOf(obstacle, obstacle.local(feet, time).x, obstacles.boxSize().x, ridden);
    };
    Contact best;
    for (Obstacle& obstacle : obstacles) {
        const std::optional<Top> top = topBelow(obstacle, feet, time);
        if (!top || !slopes.isWalkable(*top->face) || top->y > highest + touchDepth) continue;
        if (!best || claim(obstacle) > claim(*best.obstacle)) best = {&obstacle, top->face};
    }
    return Ground{best, highest};
}

InlineVector<TopId, 16> topsToDropThrough(const World& world, const State& state) {
    const Vec2 feet = state.hero.feet;
    const Rect area = grown(heroBox(world.hero(), feet), 1);
    Moves moves;
    gatherMoves(world, state, state, area, moves);
    if (std::none_of(moves.begin(), moves.end(), [](const Move& move) { return move.body->oneWay; })) return {};
    Obstacles near(world.hero().size);
    near.addSurfaces(moves, area);

    const Slopes slopes(mediumAhead(world, state).settings());
    InlineVector<TopId, 16> tops;
    for (const Obstacle& obstacle : near) {
        if (state.passingThrough.contains(obstacle.body->id)) continue;
        const std::optional<Top> top = obstacle.topAt(feet.x);
        if (!top || std::abs(top->face->distanceTo(feet)) > contactGap) continue;
        if (obstacle.body->oneWay) {
            tops.append(obstacle.id());
        } else if (slopes.isWalkable(*top->face)) {
            return {};
        }
    }
    return tops;
}

Vec2 pointHeld(const Hero& hero, const Move& support) {
    const Body& body = *support.body;
    const Pose& pose = support.from;
    const Vec2 feet = hero.feet;
    if (hero.climbing) return feet;
    if (!body.polygon.empty()) return pointOnPolygon(body.polygon, pose, feet);
    const Rect& box = body.box;
    const std::array corners{pose.apply(box.topLeft()), pose.apply({box.right(), box.top}),
                             pose.apply({box.right(), box.bottom()}), pose.apply({box.left, box.bottom()})};
    // Of the edges that face up, the flatter one is stood on.
    Vec2 from;
    Vec2 to;
    double flattest = -never;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 edge = corners[(i + 1) % corners.size()] - corners[i];
        if (const double flatness = edge.x / length(edge); flatness > flattest) {
            flattest = flatness;
            from = corners[i];
            to = from + edge;
        }
    }
    return flattest > 0 ? lerp(from, to, std::clamp((feet.x - from.x) / (to.x - from.x), 0.0, 1.0)) : feet;
}

}  // namespace ledge::sim
