#include "analysis/ranges.h"

#include <algorithm>

namespace ledge {
namespace {

Rect turnedAbout(const Rect& box, Vec2 pivot) {
    double radius = 0;
    for (const Vec2 corner : cornersOf(box)) radius = std::max(radius, distance(pivot, corner));
    return rectAround(pivot, {2 * radius, 2 * radius});
}

}  // namespace

const sim::Body& carrierOf(const sim::World& world, const sim::Body& body) {
    const sim::Body* parent = body.parent == sim::BodyId::none ? nullptr : world.find(body.parent);
    return parent ? *parent : body;
}

Rect rangeOf(const sim::World& world, const sim::Body& body) {
    const sim::Body& carrier = carrierOf(world, body);
    const Rect box = isTurned(carrier) ? turnedAbout(body.box, carrier.box.centre()) : body.box;
    if (!carrier.mover) return box;
    if (!carrier.isTriggered()) return swept(box, carrier.mover->reach());

    // An endless track is cut off where the platform leaves the level, but what is attached above it sinks on.
    const double levelBottom = world.settings().bounds.bottom();
    const Rect track = united(boundsOf(carrier.mover->track()), carrier.mover->reach());
    const bool sinksOutOfSight = track.bottom() >= levelBottom - carrier.position.y;
    const double deepest = levelBottom + world.hero().size.y;
    const Rect range = swept(box, track);
    return sinksOutOfSight ? united(range, {range.left, std::max(range.top, deepest), 0, 0}) : range;
}

Rect rangeWithChildren(const sim::World& world, const sim::Body& platform) {
    Rect range = united(platform.reach, rangeOf(world, platform));
    world.forEachChild(platform.id, [&](const sim::Body& child) { range = united(range, rangeOf(world, child)); });
    return range;
}

}  // namespace ledge
