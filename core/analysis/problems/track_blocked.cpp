#include <algorithm>
#include <iterator>
#include <limits>
#include <unordered_map>
#include <unordered_set>

#include "analysis/problems/track_preview.h"
#include "analysis/problems/track_problems.h"
#include "analysis/ranges.h"
#include "fields/json.h"
#include "sim/pose.h"

namespace ledge {
namespace {

constexpr double flushDepth = 0.2;  // px; a track is true to half of this
constexpr std::int64_t samplesOfLap = 1000;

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

Rect commonPart(const Rect& a, const Rect& b) {
    return rectBetween({std::max(a.left, b.left), std::max(a.top, b.top)},
                       {std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())});
}

/// The body itself or its nearest ancestor that moves by itself. Bodies that share one never move against each other.
const sim::Body* driverOf(const sim::World& world, const sim::Body& body) {
    const sim::Body* driver = &body;
    while (driver && !driver->mover && driver->spin == 0) driver = world.parentOf(*driver);
    return driver;
}

/// Looks for a *wall*, a solid that is not one-way, on the track of one platform.
class WallFinder {
public:
    WallFinder(const sim::World& world, const sim::State& start, const sim::Body& platform)
        : world_(world), platform_(platform), preview_(world, start, platform), start_(preview_.stateAt(0)) {}

    std::optional<Problem> find() {
        const Rect range = rangeOf(world_, platform_);
        bool isAnyChanging = false;
        std::vector<double> wallLaps;
        world_.forEachPartReaching(range, [&](const sim::Body& body) {
            if (!isWall(body) || !overlaps(range, rangeOf(world_, body)) || isMeantToOverlap(body)) return;
            walls_.insert(body.id);
            isAnyChanging = isAnyChanging || changes(body);
            for (const double lap : lapsOf(world_, body)) wallLaps.push_back(lap);
        });
        if (walls_.empty()) return std::nullopt;

        const bool slides = platform_.parent == sim::BodyId::none && !platform_.turns;
        const sim::Body* wall = slides ? fixedWallOnTrack() : nullptr;
        if (!wall && slides && !isAnyChanging) return std::nullopt;
        const std::vector<TrackSample> samples =
            preview_.samples(samplesOfLap, wall ? std::vector<double>() : wallLaps);
        if (!wall) wall = wallAtAnyOf(samples);
        return wall ? std::optional(blockedBy(*wall, samples)) : std::nullopt;
    }

private:
    static bool changes(const sim::Body& wall) { return wall.canMove() || wall.isConditional; }

    bool isWall(const sim::Body& body) const {
        if (!body.can.isGround || !body.blocks()) return false;
        // Nobody knows when the platform will be set off, and what does that may also clear its way.
        if (preview_.waitsForPlay() && changes(body)) return false;
        return !world_.belongsTo(body.id, platform_.id) && driverOf(world_, body) != driverOf(world_, platform_);
    }

    /// Solids are often built overlapping, a gate slides into a wall, and a see-saw stands on a post.
    bool isMeantToOverlap(const sim::Body& wall) {
        if (platform_.isSeesaw() && isPostUnderSeesaw(wall)) return true;
        if (!platform_.info().can.isGround) return false;
        const bool isGate = platform_.runsWhile || platform_.isTriggered();
        return isInside(wall, start_) || (isGate && isInside(wall, start_, poseAtEndOfTrack()));
    }

    bool isPostUnderSeesaw(const sim::Body& wall) const {
        const Rect hinge = rectAround(platform_.box.centre(), {0, platform_.box.height + 2 * flushDepth});
        const Rect post = sim::boundsOf(wall, sim::poseOf(world_, start_, wall));
        return post.width <= platform_.box.width / 2 &&
               touches(post, sim::boundsOf(hinge, sim::poseOf(world_, start_, platform_)));
    }

    sim::Pose poseAtEndOfTrack() const {
        const sim::Pose own{platform_.box.centre(), platform_.mover->track().back()};
        const sim::Body* parent = world_.parentOf(platform_);
        return parent ? sim::carriedBy(sim::poseOf(world_, start_, *parent), platform_, own) : own;
    }

    const std::vector<Polygon>& piecesOf(const sim::Body& body) {
        const auto [known, isNew] = pieces_.try_emplace(body.id);
        std::vector<Polygon>& pieces = known->second;
        if (!isNew) return pieces;
        sim::forEachPartOf({&body, {}, {}}, body.box, [&](const sim::Body& part) {
            if (part.can.carriesRiders())
                std::ranges::move(convexPieces(sim::outlineOf(part, {})), std::back_inserter(pieces));
        });
        return pieces;
    }

    /// Its convex pieces, as they lie.
    std::vector<Polygon> platformAt(const sim::Pose& pose) {
        std::vector<Polygon> pieces = piecesOf(platform_);
        for (Polygon& piece : pieces)
            for (Vec2& point : piece) point = pose.apply(point);
        return pieces;
    }

    bool enters(Polygon shape, const sim::Body& wall, const sim::Pose& wallPose) {
        for (Vec2& point : shape) point = wallPose.undo(point);
        return overlaps(boundsOf(shape), wall.box) && std::ranges::any_of(piecesOf(wall), [&](const Polygon& piece) {
                   return convexOverlap(shape, piece, flushDepth);
               });
    }

    bool isInside(const sim::Body& wall, const sim::State& state) {
        return isInside(wall, state, sim::poseOf(world_, state, platform_));
    }

    bool isInside(const sim::Body& wall, const sim::State& state, const sim::Pose& own) {
        const sim::Pose theirs = sim::poseOf(world_, state, wall);
        if (changes(wall) && !(own.present && theirs.present)) return false;
        return std::ranges::any_of(platformAt(own), [&](const Polygon& piece) { return enters(piece, wall, theirs); });
    }

    /// Of the walls that reach the area and pass the test, the one nearest to `from`.
    const sim::Body* nearestWall(const Rect& area, Vec2 from, FunctionRef<bool(const sim::Body&)> passes) const {
        const sim::Body* nearest = nullptr;
        const auto rank = [&](const sim::Body& wall) {
            return std::pair(distance(from, wall.box.centre()), wall.order);
        };
        world_.forEachPartReaching(area, [&](const sim::Body& body) {
            if (walls_.contains(body.id) && (!nearest || rank(body) < rank(*nearest)) && passes(body)) nearest = &body;
        });
        return nearest;
    }

    /// Sweeps the whole track, so that no wall is too thin to be found.
    const sim::Body* fixedWallOnTrack() {
        const std::vector<Polygon> pieces = platformAt({platform_.box.centre(), {}, platform_.angle});
        std::vector<Vec2> track = platform_.mover->track();
        if (const sim::Body* partner = world_.partnerOf(platform_)) track.push_back(-partner->mover->track().back());
        for (std::size_t index = 0; index < track.size(); ++index) {
            const Vec2 from = track[index == 0 ? 0 : index - 1];
            for (const Polygon& piece : pieces) {
                const Polygon swept = sweptShape(piece, from, track[index]);
                const sim::Body* wall =
                    nearestWall(boundsOf(swept), platform_.position + from, [&](const sim::Body& body) {
                        return !changes(body) && enters(swept, body, sim::poseOf(world_, start_, body));
                    });
                if (wall) return wall;
            }
        }
        return nullptr;
    }

    const sim::Body* wallAtAnyOf(const std::vector<TrackSample>& samples) {
        for (const TrackSample& sample : samples) {
            const sim::State& state = preview_.stateAt(sample);
            const Rect area = sim::boundsOf(platform_, sim::poseOf(world_, state, platform_));
            const auto isEntered = [&](const sim::Body& wall) { return isInside(wall, state); };
            if (const sim::Body* wall = nearestWall(area, platform_.position, isEntered)) return wall;
        }
        return nullptr;
    }

    /// Shows the platform as deep in the wall as it gets on its first pass or, if it skips the wall between ticks,
    /// as near.
    Problem blockedBy(const sim::Body& wall, const std::vector<TrackSample>& samples) {
        Problem problem{
            ProblemCode::trackBlocked, platform_.name,
            "passes through the " + std::string(world_.objectOf(wall).info().name) + " " + inQuotes(wall.name)};
        double best = -std::numeric_limits<double>::infinity();
        for (const TrackSample& sample : samples) {
            const sim::State& state = preview_.stateAt(sample);
            const Rect own = sim::boundsOf(platform_, sim::poseOf(world_, state, platform_));
            const Rect theirs = sim::boundsOf(wall, sim::poseOf(world_, state, wall));
            const Rect common = commonPart(own, theirs);
            const double depth =
                isInside(wall, state) ? common.width * common.height : -distance(own.centre(), theirs.centre());
            if (best > 0 && depth <= best) break;
            if (depth <= best) continue;
            best = depth;
            problem.area = depth > 0 ? common : commonPart(rangeOf(world_, platform_), theirs);
            problem.moment = preview_.momentAt(sample.tick);
        }
        return problem;
    }

    const sim::World& world_;
    const sim::Body& platform_;
    TrackPreview preview_;
    sim::State start_;
    std::unordered_set<sim::BodyId> walls_;  // those near the track that count
    std::unordered_map<sim::BodyId, std::vector<Polygon>> pieces_;
};

}  // namespace

std::optional<Problem> findTrackBlocked(const sim::World& world, const sim::State& start, const sim::Body& platform) {
    if (!(platform.isPlatform() || platform.hasParts) || !platform.canMove()) return std::nullopt;
    return WallFinder(world, start, platform).find();
}

}  // namespace ledge
