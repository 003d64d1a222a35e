#include "analysis/ranges.h"

#include <algorithm>
#include <cmath>

#include "geometry/elementary.h"
#include "sim/hero/portals.h"
#include "sim/pose.h"

namespace ledge {
namespace {

constexpr double outOfSight = 1e6;  // px beyond the level

/// Holds every offset that its own motion gives it, as far as the level has a track for it.
Rect offsetsOf(const sim::World& world, const sim::Body& body) {
    if (!body.mover) return {};
    if (!body.isTriggered()) return body.mover->reach();
    const Rect own = united(boundsOf(body.mover->track()), body.mover->reach());
    const sim::Body* partner = world.partnerOf(body);
    return partner != nullptr ? united(own, {0, -boundsOf(partner->mover->track()).bottom(), 0, 0}) : own;
}

/// An endless track is cut off where it leaves the level, but the body and what is attached to it go on.
bool sinksOutOfSight(const sim::World& world, const sim::Body& body) {
    return body.isTriggered() && offsetsOf(world, body).bottom() >= world.settings().bounds.bottom() - body.position.y;
}

}  // namespace

Lineage lineageOf(const sim::World& world, const sim::Body& body) {
    Lineage lineage;
    for (const sim::Body* member = &body; member != nullptr; member = world.parentOf(*member)) lineage.append(member);
    return lineage;
}

Rect rangeOf(const sim::World& world, const sim::Body& body) {
    const Rect& bounds = world.settings().bounds;
    Rect range = body.box;
    Rect roundAnchor;  // what an upright body covers round its anchor, which alone follows the ancestors
    bool sinks = false;
    for (const sim::Body* member : lineageOf(world, body)) {
        if (sinks && isTurned(*member)) return grown(bounds, outOfSight);  // in a turned frame, down may be any way
        if (isTurned(*member)) range = sim::boundsAtAnyAngle(range, member->box.centre());
        if (member->upright) {
            roundAnchor = swept(roundAnchor, translated(range, -member->position));
            range = rectAround(member->position, {});
        }
        range = swept(range, offsetsOf(world, *member));
        sinks = sinks || sinksOutOfSight(world, *member);
    }
    range = swept(range, roundAnchor);
    const double deepest = bounds.bottom() + world.hero().size.y;
    return sinks ? united(range, {range.left, std::max(range.top, deepest), 0, 0}) : range;
}

Rect rangeWithChildren(const sim::World& world, const sim::Body& body) {
    Rect range = united(body.reach, rangeOf(world, body));
    world.forEachDescendant(body.id, [&](const sim::Body& child) { range = united(range, rangeOf(world, child)); });
    return range;
}

Rect arrivalsAt(const sim::World& world, const sim::Body& target) {
    constexpr double seating = 1;  // px by which placing the hero may move its feet
    if (target.isProp()) return grown(world.settings().bounds, outOfSight);
    const Rect feet = target.canMove() ? rangeOf(world, target) : rectAround(sim::arrivalAt(world, {}, target), {});

    // On a slope it is lifted until its uphill corner is clear. A region may let it stand on any.
    const HeroSettings& hero = world.hero();
    const elementary::SinCos steepest = elementary::sinCos(toRadians(hero.maxSlope));
    const double mostLift = world.hasRegions() ? outOfSight : hero.size.x * steepest.sin / steepest.cos;
    double lift = 0;
    world.forEachPartReaching(swept(feet, sim::heroBox(hero, {})), [&](const sim::Body& body) {
        if (body.isSurface() && (!body.polygon.empty() || body.isProp() || mayBeTurned(world, body)))
            lift = std::max(lift, std::min(mostLift, feet.top - body.reach.top));
    });
    return grown(swept(feet, {0, -lift, 0, lift}), seating);
}

double greatestDistanceFrom(const sim::World& world, const sim::Body& ancestor, const sim::Body& body) {
    double furthest = length(body.box.size()) / 2;
    for (const sim::Body* member = &body; member != &ancestor; member = world.parentOf(*member)) {
        const Rect centres = translated(offsetsOf(world, *member), member->box.centre());
        furthest += sim::boundsAtAnyAngle(centres, world.parentOf(*member)->box.centre()).width / 2;
        if (member->upright) furthest += member->box.height;  // its anchor follows the parent, and its centre does not
        if (sinksOutOfSight(world, *member)) furthest += outOfSight;
    }
    return furthest;
}

bool mayBeTurned(const sim::World& world, const sim::Body& body) {
    for (const sim::Body* member : lineageOf(world, body))
        if (isTurned(*member) || member->upright) return isTurned(*member);
    return false;
}

bool isFixed(const sim::World& world, const sim::Body& body) {
    const Lineage lineage = lineageOf(world, body);
    return !body.canMove() && !body.isConditional &&
           std::none_of(lineage.begin(), lineage.end(), [](const sim::Body* member) { return isTurned(*member); });
}

}  // namespace ledge
