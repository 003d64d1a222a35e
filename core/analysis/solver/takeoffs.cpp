#include "analysis/solver/takeoffs.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "analysis/ranges.h"
#include "analysis/track_samples.h"
#include "sim/hero/deflect.h"
#include "sim/hero/ground.h"
#include "sim/hero/move.h"
#include "sim/hero/portals.h"

namespace ledge::solver {
namespace {

constexpr std::size_t stretchesOfTrack = 12;
constexpr double speedMargin = 1.2;    // for the moments and trips that samples leave out
constexpr double cellsInStretch = 10;  // of a still face
constexpr double mostStretchesOfFace = 64;
constexpr std::int64_t workOfSample = 100;

/// What the surface lends a flight, apart from the speed of its track.
Boost ownBoostOf(const sim::World& world, const sim::Body& surface) {
    const double skin = surfaceSpeedOf(surface);
    return {skin, mayBeTurned(world, surface) ? skin : 0, surface.bounce};
}

/// Cuts a line into stretches, and leaves out what is inside walls.
void forEachOpenStretch(const FeetGrid& grid, Vec2 from, Vec2 to, FunctionRef<void(const Rect&)> visit) {
    // One of the steps lies wholly within any blocked cell that the line crosses.
    const double steps = std::floor(2 * distance(from, to) / grid.cellSize()) + 1;
    const double stepsInStretch = std::max(2 * cellsInStretch, steps / mostStretchesOfFace);
    const auto between = [&](double first, double last) {
        return rectBetween(lerp(from, to, first / steps), lerp(from, to, last / steps));
    };
    for (double first = 0; first < steps;) {
        double last = first;
        while (last < std::min(steps, first + stepsInStretch) &&
               grid.hasOpenCellIn(between(last, last + 1), [](FeetGrid::Cell) { return true; }))
            ++last;
        if (last > first) visit(between(first, last));
        first = std::max(last, first + 1);
    }
}

std::vector<Takeoff> takeoffsOfStill(const sim::World& world, const HeroSettings& hero, const FeetGrid& grid,
                                     const sim::Body& surface) {
    const sim::Slopes slopes(hero);
    const sim::Pose pose = sim::poseOf(world, {}, surface);
    std::vector<Takeoff> takeoffs;
    forEachFace(surface, pose, grid.boxSize(), grid.area(), [&](const sim::Face& face, Vec2 from, Vec2 to) {
        if (surface.oneWay && face.normal.y >= 0) return;
        const bool isFloor = slopes.isWalkable(face);
        const bool isSloped = face.normal.x != 0 && face.normal.y != 0;
        const bool isWall = face.normal.y == 0 && hero.wallJump;
        if (!isFloor && !isSloped && !isWall) return;
        forEachOpenStretch(grid, from, to, [&](const Rect& feet) {
            if (isFloor) takeoffs.push_back({&surface, Takeoff::Kind::floor, feet, ownBoostOf(world, surface)});
            if (isSloped)
                takeoffs.push_back(
                    {&surface, Takeoff::Kind::deflector, grown(feet, sim::wallReach), ownBoostOf(world, surface)});
            if (isWall) takeoffs.push_back({&surface, Takeoff::Kind::wall, grown(feet, sim::wallReach)});
        });
    });
    return takeoffs;
}

Rect withMargin(const Rect& moves) {
    return rectBetween(moves.topLeft() * speedMargin, Vec2{moves.right(), moves.bottom()} * speedMargin);
}

/// Whether the hero may get caught between a platform and something else, with its feet in that area.
bool mayBeWedged(const sim::World& world, const sim::Body& platform, const Rect& feet) {
    const Rect area = swept(feet, sim::heroBox(world.hero(), {}));
    bool isWedged = area.left <= world.settings().bounds.left || area.right() >= world.settings().bounds.right();
    world.forEachReaching(area, [&](const sim::Body& other) { isWedged |= other.isSurface() && &other != &platform; });
    return isWedged;
}

Rect offsetsIn(std::span<const TrackSample> samples) {
    Rect offsets = rectAround(samples.front().offset, {});
    for (const TrackSample& sample : samples) offsets = united(offsets, rectAround(sample.offset, {}));
    return offsets;
}

/// Samples show only where a platform is on the ticks of one lap. Is that within a tick's move of all of its track?
bool isFairSample(const std::vector<TrackSample>& samples, const sim::Body& platform) {
    constexpr std::size_t fewestSamples = 5 * stretchesOfTrack;
    return !platform.isTriggered() && !platform.runsWhile && !isTurned(platform) &&
           platform.parent == sim::BodyId::none && samples.size() >= fewestSamples;
}

std::optional<std::vector<Takeoff>> takeoffsOfMoving(const sim::World& world, const HeroSettings& hero, Vec2 boxSize,
                                                     const sim::Body& platform, std::int64_t& work) {
    const bool isSloped = mayBeSloped(world, platform);
    std::vector<Takeoff> takeoffs;
    const auto add = [&](const Rect& range, const Rect& moves) {
        const double rate = world.settings().tickRate;
        Boost boost = ownBoostOf(world, platform);
        boost.sideways += std::max(-moves.left, moves.right()) * rate;
        boost.upward += -moves.top * rate;
        const Rect round = grown(feetTouching(range, boxSize), sim::wallReach);
        const Rect top = isSloped ? round : feetOnTop(platform, range, boxSize);
        const double speed = length(moves.size()) * rate + surfaceSpeedOf(platform);
        const double squeeze = sim::mostLeverage * speed;
        takeoffs.push_back({&platform, Takeoff::Kind::floor, top, boost, platform.oneWay ? 0 : squeeze});
        if (isSloped && mayBeWedged(world, platform, round)) boost = greaterOf(boost, {squeeze, squeeze});
        const bool sidesHelp = !platform.oneWay && (hero.wallJump || moves.width > 0);
        if (sidesHelp || isSloped) takeoffs.push_back({&platform, Takeoff::Kind::deflector, round, boost, squeeze});
    };
    bool isSampled = true;
    const auto samplesOf = [&](const sim::Body& body) {
        const auto samples = body.mover ? sampleEveryTick(world, body) : std::vector<TrackSample>();
        isSampled = isSampled && samples;
        work += samples ? workOfSample * std::ssize(*samples) : 0;
        return samples.value_or(std::vector<TrackSample>());
    };
    const std::vector<TrackSample> samples = samplesOf(platform);
    if (!isFairSample(samples, platform)) {
        const Rect moves = withMovesOfAncestors(world, platform, tickMovesOn(world, platform, samples), samplesOf);
        add(rangeOf(world, platform), withMargin(moves));
        return isSampled ? std::optional(takeoffs) : std::nullopt;
    }
    // A platform is seldom fastest where it is nearest, so each stretch of its track stands alone.
    const std::size_t stretch = samples.size() / stretchesOfTrack + 1;
    for (std::size_t first = 0; first < samples.size(); first += stretch) {
        const std::span part = std::span(samples).subspan(first, std::min(stretch + 2, samples.size() - first));
        const Rect moves = withMargin(tickMovesOn(world, platform, part));
        const Rect eitherWay = united(moves, {-moves.right(), -moves.bottom(), moves.width, moves.height});
        add(swept(swept(platform.box, offsetsIn(part)), eitherWay), moves);
    }
    return takeoffs;
}

}  // namespace

bool mayBeSloped(const sim::World& world, const sim::Body& surface) {
    return !surface.polygon.empty() || mayBeTurned(world, surface);
}

Rect feetOnTop(const sim::Body& platform, const Rect& range, Vec2 boxSize) {
    Rect feet = feetTouching(range, boxSize);
    feet.height = std::max(0.0, range.height - platform.box.height);
    return feet;
}

void forEachFace(const sim::Body& body, const sim::Pose& pose, Vec2 boxSize, const Rect& area,
                 FunctionRef<void(const sim::Face&, Vec2, Vec2)> visit) {
    const std::array<sim::Face, 4> sidesOfArea{
        {{{-1, 0}, -area.left}, {{1, 0}, area.right()}, {{0, -1}, -area.top}, {{0, 1}, area.bottom()}}};
    sim::Obstacles pieces(boxSize);
    pieces.add(body, pose, {}, swept(area, sim::heroBox({.size = boxSize}, {})));
    for (const sim::Obstacle& piece : pieces) {
        for (const sim::Face& face : piece.faces) {
            // The face is the part of its line that lies behind all the others.
            const Vec2 origin = piece.bounds.centre() - face.normal * face.distanceTo(piece.bounds.centre());
            double first = -sim::never;
            double last = sim::never;
            const auto cutOffBy = [&](const sim::Face& other) {
                const double outside = other.distanceTo(origin);
                const double slope = dot(other.normal, face.tangent());
                if (std::abs(slope) < 1e-12)
                    last = outside > sim::contactGap ? -sim::never : last;
                else if (slope > 0)
                    last = std::min(last, -outside / slope);
                else
                    first = std::max(first, -outside / slope);
            };
            std::for_each(piece.faces.begin(), piece.faces.end(), cutOffBy);
            std::for_each(sidesOfArea.begin(), sidesOfArea.end(), cutOffBy);
            if (first < last) visit(face, origin + face.tangent() * first, origin + face.tangent() * last);
        }
    }
}

std::optional<std::vector<Takeoff>> takeoffsOf(const sim::World& world, const HeroSettings& hero, const FeetGrid& grid,
                                               const sim::Body& surface, std::int64_t& work) {
    return surface.canMove() ? takeoffsOfMoving(world, hero, grid.boxSize(), surface, work)
                             : takeoffsOfStill(world, hero, grid, surface);
}

bool givesNewFlight(const sim::Body& body) {
    return body.can.isLadder || body.can.isStompable || body.can.teleports || liftsHero(body);
}

std::optional<std::vector<Takeoff>> heroTakeoffsOf(const sim::World& world, const Abilities& abilities,
                                                   const FeetGrid& grid, const sim::Body& body, std::int64_t& work) {
    const HeroSettings& hero = abilities.hero;
    std::optional<std::vector<Takeoff>> takeoffs =
        body.isSurface() ? takeoffsOf(world, hero, grid, body, work) : std::vector<Takeoff>();
    if (!takeoffs || !givesNewFlight(body)) return takeoffs;
    if (body.can.teleports) {
        if (const sim::Body* destination = sim::targetOfPortal(world, body))
            takeoffs->push_back({&body, Takeoff::Kind::arrival, arrivalsAt(world, *destination)});
        return takeoffs;
    }

    Takeoff lift{&body, Takeoff::Kind::lift, feetTouching(rangeOf(world, body), hero.size), {.bounce = body.bounce}};
    for (const Takeoff& top : *takeoffs) lift.boost = greaterOf(lift.boost, top.boost);
    // The hero is still lifted for the rest of the tick on which it leaves.
    const double speed = body.can.isLadder      ? hero.climbSpeed + std::max(lift.boost.sideways, lift.boost.upward)
                         : body.can.changesHero ? abilities.updraft
                                                : 0;
    lift.feet = grown(lift.feet, speed * world.secondsAt(1));
    takeoffs->push_back(lift);
    return takeoffs;
}

}  // namespace ledge::solver
