#include "analysis/timing/footing.h"

#include <algorithm>
#include <cmath>

#include "geometry/elementary.h"
#include "sim/hero/climbing.h"
#include "sim/intervene.h"
#include "sim/pose.h"

namespace ledge {
namespace {

constexpr double footingSlack = 1e-3;  // px that the simulation may move feet to seat them

double heightOf(const FloorEdge& edge, double x) {
    return std::lerp(edge.left.y, edge.right.y, (x - edge.left.x) / (edge.right.x - edge.left.x));
}

sim::State withHeroAt(const sim::World& world, sim::State state, Vec2 feet) {
    state.finished = false;
    state.hero.held = {};
    sim::teleport(world, state, feet);
    return state;
}

}  // namespace

std::vector<FloorEdge> floorEdgesOf(const sim::World& world, const sim::State& state, const sim::Body& body,
                                    double maxSlope) {
    const sim::Pose pose = sim::poseOf(world, state, body);
    if (!body.isSurface() || !pose.present) return {};
    Polygon outline = sim::outlineOf(body, pose);
    if (signedArea(outline) < 0) std::reverse(outline.begin(), outline.end());

    std::vector<FloorEdge> edges;
    const double steepest = toRadians(maxSlope) + 1e-9;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const FloorEdge edge{outline[index], outline[(index + 1) % outline.size()]};
        const Vec2 along = edge.right - edge.left;
        if (along.x > 0 && elementary::atan2(std::abs(along.y), along.x) <= steepest) edges.push_back(edge);
    }
    return edges;
}

std::optional<Vec2> feetOn(const FloorEdge& edge, double x, const HeroSettings& hero) {
    const double left = std::max(edge.left.x, x - hero.size.x / 2);
    const double right = std::min(edge.right.x, x + hero.size.x / 2);
    if (left >= right) return std::nullopt;
    return Vec2{x, std::min(heightOf(edge, left), heightOf(edge, right))};
}

std::optional<sim::State> standingAt(const sim::World& world, const sim::State& state, Vec2 feet) {
    sim::State standing = withHeroAt(world, state, feet);
    if (!standing.hero.isStanding() || distance(standing.hero.feet, feet) > footingSlack) return std::nullopt;
    return standing;
}

std::optional<sim::State> climbingAt(const sim::World& world, const sim::State& state, Vec2 feet) {
    sim::State climbing = withHeroAt(world, state, feet);
    if (climbing.hero.isStanding() || distance(climbing.hero.feet, feet) > footingSlack) return std::nullopt;
    const sim::State falling = climbing;
    sim::takeHold(sim::Tick(world, falling, climbing, {.up = true}));
    return climbing.hero.climbing ? std::optional(climbing) : std::nullopt;
}

std::optional<sim::State> standingNear(const sim::World& world, const sim::State& state, Vec2 point, double range) {
    if (std::optional<sim::State> climbing = climbingAt(world, state, point)) return climbing;
    const double maxSlope = sim::Medium(world, state, point).settings().maxSlope;
    std::vector<Vec2> places;
    sim::forEachPartIn(world, state, rectAround(point, {world.hero().size.x, 2 * range}), [&](const sim::Body& body) {
        const bool inside = contains(sim::outlineOf(body, sim::poseOf(world, state, body)), point);
        for (const FloorEdge& edge : floorEdgesOf(world, state, body, maxSlope)) {
            const std::optional<Vec2> feet = feetOn(edge, point.x, world.hero());
            if (feet && (distance(*feet, point) <= range || (inside && feet->y < point.y))) places.push_back(*feet);
        }
    });
    std::sort(places.begin(), places.end(),
              [point](Vec2 a, Vec2 b) { return distance(a, point) < distance(b, point); });
    for (const Vec2 feet : places) {
        if (std::optional<sim::State> standing = standingAt(world, state, feet)) return standing;
    }
    return std::nullopt;
}

}  // namespace ledge
