#include <algorithm>
#include <limits>
#include <unordered_map>

#include "analysis/problems/track_problems.h"
#include "analysis/ranges.h"
#include "analysis/track_samples.h"
#include "fields/json.h"
#include "sim/pose.h"

namespace ledge {
namespace {

constexpr double flushDepth = 0.2;  // px; a track is true to half of this
constexpr std::int64_t samplesToShow = 1000;
constexpr std::int64_t samplesOfSpinner = 720;

/// All that a convex, clockwise shape covers on a straight move.
Polygon sweptShape(const Polygon& shape, Vec2 from, Vec2 to) {
    const Vec2 move = to - from;
    Polygon swept;
    const auto add = [&](Vec2 point) {
        if (swept.empty() || swept.back() != point) swept.push_back(point);
    };
    const auto endOf = [&](Vec2 edge) { return cross(move, edge) > 0 ? to : from; };
    for (std::size_t index = 0; index < shape.size(); ++index) {
        const Vec2 corner = shape[index];
        add(corner + endOf(corner - shape[(index + shape.size() - 1) % shape.size()]));
        add(corner + endOf(shape[(index + 1) % shape.size()] - corner));
    }
    return swept;
}

bool isWall(const sim::Body& body) { return body.isGround() && !body.oneWay; }

class WallFinder {
public:
    explicit WallFinder(const sim::World& world) : world_(world) {}

    bool enters(const Polygon& shape, const sim::Body& wall) {
        if (!overlaps(boundsOf(shape), wall.box)) return false;
        if (wall.polygon.empty()) return convexOverlap(shape, cornersOf(wall.box), flushDepth);
        const auto [known, isNew] = pieces_.try_emplace(wall.id);
        if (isNew) known->second = convexPieces(wall.polygon);
        return std::any_of(known->second.begin(), known->second.end(),
                           [&](const Polygon& piece) { return convexOverlap(shape, piece, flushDepth); });
    }

    /// Of the walls that the shape enters, the one nearest to `from`.
    const sim::Body* firstEntered(const Polygon& shape, Vec2 from) {
        const sim::Body* first = nullptr;
        const auto rank = [&](const sim::Body& wall) {
            return std::pair(distance(from, wall.box.centre()), wall.order);
        };
        world_.forEachReaching(boundsOf(shape), [&](const sim::Body& body) {
            if (isWall(body) && (!first || rank(body) < rank(*first)) && enters(shape, body)) first = &body;
        });
        return first;
    }

private:
    const sim::World& world_;
    std::unordered_map<sim::BodyId, std::vector<Polygon>> pieces_;
};

Polygon outlineAt(const sim::World& world, const sim::Body& platform, const TrackSample& sample) {
    const double angle = platform.angle + platform.spin * world.secondsAt(sample.tick);
    return sim::outlineOf(platform, {platform.box.centre(), sample.offset, angle});
}

Rect commonPart(const Rect& a, const Rect& b) {
    return rectBetween({std::max(a.left, b.left), std::max(a.top, b.top)},
                       {std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())});
}

/// Shows the platform as deep in the wall as it gets on its first pass or, if it skips the wall between ticks,
/// as near.
Problem blockedBy(const sim::World& world, const sim::Body& platform, const sim::Body& wall, WallFinder& walls) {
    Problem problem{ProblemCode::trackBlocked, platform.name, "passes through the solid " + inQuotes(wall.name)};
    double best = -std::numeric_limits<double>::infinity();
    for (const TrackSample& sample : sampleTrack(world, platform, samplesToShow)) {
        const Polygon outline = outlineAt(world, platform, sample);
        const Rect common = commonPart(boundsOf(outline), wall.box);
        const double depth = walls.enters(outline, wall) ? common.width * common.height
                                                         : -distance(boundsOf(outline).centre(), wall.box.centre());
        if (best > 0 && depth <= best) break;
        if (depth <= best) continue;
        best = depth;
        problem.area = depth > 0 ? common : commonPart(rangeOf(world, platform), wall.box);
        problem.moment = ProblemMoment{sample.tick, platform.isTriggered()};
    }
    return problem;
}

const sim::Body* wallOnTrack(const sim::Body& platform, WallFinder& walls) {
    const Polygon shape = sim::outlineOf(platform, {platform.box.centre(), {}, platform.angle});
    const std::vector<Vec2> track = platform.mover->track();
    for (std::size_t index = 0; index < track.size(); ++index) {
        const Vec2 from = track[index == 0 ? 0 : index - 1];
        if (const sim::Body* wall = walls.firstEntered(sweptShape(shape, from, track[index]), platform.position + from))
            return wall;
    }
    return nullptr;
}

const sim::Body* wallInSpin(const sim::World& world, const sim::Body& platform, WallFinder& walls) {
    for (const TrackSample& sample : sampleTrack(world, platform, samplesOfSpinner))
        if (const sim::Body* wall = walls.firstEntered(outlineAt(world, platform, sample), platform.position))
            return wall;
    return nullptr;
}

}  // namespace

std::optional<Problem> findTrackBlocked(const sim::World& world, const sim::Body& platform) {
    if (!platform.canMove()) return std::nullopt;
    bool nearWall = false;
    const Rect range = rangeOf(world, platform);
    world.forEachReaching(
        range, [&](const sim::Body& body) { nearWall = nearWall || (isWall(body) && overlaps(range, body.box)); });
    if (!nearWall) return std::nullopt;

    WallFinder walls(world);
    const sim::Body* wall = platform.spin == 0 ? wallOnTrack(platform, walls) : wallInSpin(world, platform, walls);
    if (!wall) return std::nullopt;
    return blockedBy(world, platform, *wall, walls);
}

}  // namespace ledge
