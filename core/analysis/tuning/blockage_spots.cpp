#include "analysis/tuning/blockage_spots.h"

#include <algorithm>
#include <utility>

#include "analysis/solver/world_parts.h"
#include "analysis/tuning/footholds.h"
#include "analysis/tuning/solve_until_stuck.h"
#include "sim/pose.h"
#include "sim/step.h"

namespace ledge::tuning {
namespace {

// In jump ranges from where the hero is stopped.
constexpr double nearStop = 2;
constexpr double furthestSuspect = 6;

constexpr std::size_t mostSuspectTracks = 4;
constexpr std::size_t mostScenery = 4;
constexpr std::size_t mostOpeners = 8;
constexpr std::int64_t approachPatience = 1'000'000;  // ticks
constexpr std::int64_t openerPatience = 200'000;      // ticks

using Bodies = std::vector<const sim::Body*>;

double distanceBetween(const Rect& box, Vec2 point) {
    return distance(point, {std::clamp(point.x, box.left, box.right()), std::clamp(point.y, box.top, box.bottom())});
}

void sortByDistance(const sim::World& world, Bodies& bodies, Vec2 from) {
    std::ranges::sort(bodies, {}, [&](const sim::Body* body) {
        return std::pair(distanceBetween(rangeOf(world, *body), from), body->id);
    });
}

bool wasReached(const Verdict& verdict, sim::BodyId surface) {
    return std::ranges::binary_search(verdict.reached, surface);
}

/// The nearest platforms, and what carries moving hazards. Those that the hero has left behind do not count.
Bodies suspectsNear(const sim::World& world, const Verdict& verdict, Vec2 stop) {
    const double range = jumpRangeOf(world);
    Bodies near;
    world.forEachBody([&](const sim::Body& body) {
        const double most = (wasReached(verdict, body.id) ? 1 : furthestSuspect) * range;
        if ((body.isPlatform() || body.canMove()) && distanceBetween(rangeOf(world, body), stop) < most)
            near.push_back(&body);
    });
    sortByDistance(world, near, stop);

    Bodies suspects;
    std::vector<Rect> tracks;
    for (const sim::Body* body : near) {
        if (std::ranges::count(tracks, body->reach) == 0) tracks.push_back(body->reach);
        if (tracks.size() > mostSuspectTracks) break;
        for (const sim::Body* each : lineageOf(world, *body)) suspects.push_back(each);
    }
    return suspects;
}

/// The nearest ground and hazards that stay put.
Bodies sceneryNear(const sim::World& world, const Rect& area) {
    Bodies near;
    world.forEachReaching(area, [&](const sim::Body& body) {
        if (!body.canMove() && !body.isPart() && (body.isGround() || body.can.kills)) near.push_back(&body);
    });
    sortByDistance(world, near, area.centre());
    near.resize(std::min(near.size(), mostScenery));
    return near;
}

/// The switches and pickups that work what is in the area, the nearest first.
Bodies openersOf(const sim::World& world, const Rect& area) {
    std::vector<sim::CounterId> counters;
    std::vector<sim::BodyId> worked;
    world.forEachBody([&](const sim::Body& body) {
        if (!touches(area, rangeOf(world, body))) return;
        for (const sim::Body* each : lineageOf(world, body)) {
            worked.push_back(each->id);
            solver::forEachCounterRead(*each, [&](const sim::CounterRange& read) { counters.push_back(read.counter); });
        }
    });
    Bodies openers;
    world.forEachBody([&](const sim::Body& body) {
        bool opens = std::ranges::any_of(sim::targetsOf(body), [&](const std::string& target) {
            return std::ranges::count(worked, sim::bodyIdOf(target)) > 0;
        });
        forEachCounterWritten(*body.role, [&](std::string_view /*field*/, const std::string& counter) {
            opens = opens || std::ranges::count(counters, sim::counterIdOf(counter)) > 0;
        });
        if (opens && body.can.senses) openers.push_back(&body);
    });
    sortByDistance(world, openers, area.centre());
    return openers;
}

/// The last tick before the hero came into the area for the last time; none if it never was there.
std::optional<std::int64_t> lastEntryInto(const Rect& area, const Footholds& footholds) {
    std::int64_t tick = std::ssize(footholds) - 1;
    while (tick >= 0 && !contains(area, footholds[tick].feet)) --tick;
    if (tick < 0) return std::nullopt;
    while (tick > 0 && contains(area, footholds[tick].feet)) --tick;
    return tick;
}

/// A place is beyond if it is nearer to a goal than the stop: on a new surface, or well along an old one. It
/// must be where the surface can be before any change, or whatever was stretched towards the hero would count.
std::function<bool(sim::BodyId, Vec2)> beyondTest(const Spot& spot, const Verdict& verdict, Vec2 stop) {
    return [world = spot.world, guide = spot.guide, reached = verdict.reached, along = jumpRangeOf(spot.world) / 2,
            left = spot.guide->distance.distanceFrom(stop)](sim::BodyId id, Vec2 feet) {
        const double gained = left - guide->distance.distanceFrom(feet);
        if (gained <= 0) return false;
        const sim::Body& surface = *world.find(id);
        if (std::ranges::binary_search(reached, id) && gained < along) return false;
        return !surface.isProp() && contains(grown(feetTouching(rangeOf(world, surface), world.hero().size), 1), feet);
    };
}

/// `world` is one that the solver searches.
std::optional<Spot> spotOfStop(const sim::World& world, const Verdict& verdict, FunctionRef<bool()> goOn) {
    if (!verdict.nearest) return std::nullopt;
    const Vec2 stop = verdict.nearest->feet;
    const Verdict approach = solveUntilStuck(aimedAtBox(world, sim::heroBox(world.hero(), stop)), sim::start(world),
                                             {.natural = false}, approachPatience, goOn);
    if (approach.outcome != Outcome::solved) return std::nullopt;
    const Footholds footholds = footholdsOn(world, sim::start(world), approach.replay);

    const double range = jumpRangeOf(world);
    const Rect near = grown(rectAround(stop, {}), nearStop * range);
    Spot spot{.world = world,
              .start = {},
              .area = grown(near, furthestSuspect * range),
              .focus = near,
              .reached = verdict.reached};
    for (const sim::Body* suspect : suspectsNear(world, verdict, stop)) {
        spot.suspects.push_back(suspect->id);
        const double away = std::min(distanceBetween(rangeOf(world, *suspect), stop), furthestSuspect * range);
        spot.focus = united(spot.focus, grown(rectAround(stop, {}), away + range));
    }
    for (const sim::Body* suspect : sceneryNear(world, spot.focus)) spot.suspects.push_back(suspect->id);

    // What a switch opens may shut again, so the hero starts before it.
    std::int64_t first = lastEntryInto(grown(rectAround(stop, {}), range), footholds).value_or(0);
    for (const sim::Body* opener : openersOf(world, near)) {
        if (opener->can.canBeGone) continue;
        const Rect around = grown(rangeOf(world, *opener), range);
        spot.area = united(spot.area, around);
        first = std::min(first, lastEntryInto(around, footholds).value_or(first));
    }
    first = lastRestOn(world, footholds, first);
    spot.start = stateOn(world, sim::start(world), approach.replay, first);
    spot.area = united(spot.area, grown(boundsBetween(footholds, first, approach.replay.ticks()), range));
    spot.guide = std::make_shared<const SpotGuide>(world, spot.start);
    spot.isBeyond = beyondTest(spot, verdict, stop);
    return spot;
}

}  // namespace

std::vector<Spot> spotsOfBlockage(const sim::World& world, const Verdict& verdict, FunctionRef<bool()> goOn) {
    const std::optional<sim::World> searched = searchedWorldOf(world);
    if (!searched || !verdict.nearest) return {};
    std::vector<Spot> spots;
    const auto add = [&](const sim::World& aimed, const Verdict& stopped) {
        if (std::optional<Spot> spot = spotOfStop(aimed, stopped, goOn)) spots.push_back(std::move(*spot));
    };

    Bodies openers = openersOf(*searched, grown(rectAround(verdict.nearest->feet, {}), nearStop * jumpRangeOf(world)));
    openers.resize(std::min(openers.size(), mostOpeners));
    for (const sim::Body* opener : openers) {
        const sim::World aimed = aimedAtBox(*searched, opener->box, opener->canMove() ? opener->name : "");
        const Verdict errand = solveUntilStuck(aimed, sim::start(aimed), {.natural = false}, openerPatience, goOn);
        if (errand.outcome == Outcome::solved) continue;
        add(aimed, errand);
        break;
    }
    add(*searched, verdict);
    return spots;
}

}  // namespace ledge::tuning
