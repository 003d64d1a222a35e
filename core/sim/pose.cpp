#include "sim/pose.h"

#include "sim/by_id.h"
#include "sim/collision/obstacles.h"
#include "sim/presence.h"
#include "sim/props/starting_props.h"
#include "sim/terrain_parts.h"
#include "sim/while_paths.h"

namespace ledge::sim {
namespace {

/// Its pose in its parent's frame.
[[gnu::always_inline]] inline Pose ownPose(const State& state, const Body& body, const Clock& clock) {
    Pose pose{.pivot = body.box.centre(), .angle = body.angle};
    if (!body.canMove()) return pose;
    pose.angle += body.spin * clock.seconds;
    if (!body.mover) return pose;
    if (const Triggered* triggered = state.triggered.empty() ? nullptr : findById(state.triggered, body.id)) {
        pose.offset = body.mover->offsetAt(clock, triggered->progress);
        pose.present = body.mover->isPresent(triggered->progress);
        pose.angle += body.mover->tiltAt(triggered->progress);
    } else {
        pose.offset = body.mover->offsetAt(clock, {});
    }
    return pose;
}

// These two are kept out of `poseOf`, which is then small enough to be quick for all the other bodies.

[[gnu::noinline]] Pose dependentPose(const World& world, const State& state, const Body& body, const Clock& clock) {
    Pose own =
        ownPose(state, body, body.runsWhile ? Clock{clock.seconds, secondsRun(world, state, *body.runsWhile)} : clock);
    if ((body.isConditional || state.hasRemovals) && !isThere(world, state, body)) own.present = false;
    const Body* parent = world.parentOf(body);
    return parent != nullptr ? carriedBy(poseOf(world, state, *parent, clock), body, own) : own;
}

[[gnu::noinline]] Pose propPose(const World& world, const State& state, const Body& body, const Clock& clock) {
    const PropState prop = propStateOf(world, state, body);
    Pose pose{body.position, prop.offset, prop.angle, prop.mode != PropMode::lost};
    if (state.hasRemovals && state.gone.contains(body.id)) pose.present = false;
    if (prop.mode == PropMode::parked && prop.carrier != BodyId::none)
        pose.offset += poseOf(world, state, *world.find(prop.carrier), clock).offset;
    return pose;
}

/// Whether it or an ancestor leaps, rather than travels, between the two states. The clocks are theirs.
bool leaps(const World& world, const State& before, const State& after, const Clock& from, const Clock& to,
           const Body& body) {
    const bool respawned = before.respawnTick != after.respawnTick;
    if (body.isProp()) return respawned;
    for (const Body* each = &body; each != nullptr; each = world.parentOf(*each)) {
        if (!each->mover) continue;
        if (respawned && !each->mover->repeats()) return true;
        const Triggered* triggered = findById(after.triggered, each->id);
        if (triggered != nullptr ? triggered->leapt : each->mover->wrapsBetween(from, to)) return true;
    }
    return false;
}

}  // namespace

Pose Move::at(double share) const {
    if (share >= 1) return to;
    return {to.pivot, lerp(from.offset, to.offset, share), from.angle + turn() * share, to.present};
}

Vec2 Move::travelOf(Vec2 point) const {
    if (turn() == 0) return travel();
    const Vec2 arm = point - from.pivot - from.offset;
    return travel() + Rotation::ofDegrees(turn()).apply(arm) - arm;
}

Rect Move::bounds() const {
    const Rect start = boundsOf(*body, from);
    const Rect straight = swept(start, rectBetween({}, travel()));
    if (turn() == 0) return straight;
    const Rect circle = boundsAtAnyAngle(body->box, from.pivot);
    const double arc = toRadians(std::abs(turn())) * circle.width / 2;
    return arc < circle.width / 2 ? grown(straight, arc) : swept(circle, rectBetween(from.offset, to.offset));
}

Move moveOf(const World& world, const State& before, const State& after, const Body& body) {
    if (!body.isProp() && !body.canMove() && !body.isConditional) {
        const Pose always = poseOf(world, after, body, {});
        return {&body, always, always};
    }
    const Clock end = clockOf(world, after);
    const Pose to = poseOf(world, after, body, end);
    const Clock start = clockOf(world, before);
    const Pose from = poseOf(world, before, body, start);
    if (from.present != to.present || leaps(world, before, after, start, end, body)) return {&body, to, to, true};
    return {&body, from, to};
}

Clock clockOf(const World& world, const State& state) {
    return {world.secondsAt(state.tick), world.secondsAt(state.tick - state.respawnTick)};
}

Progress progressOf(const State& state, BodyId platform) {
    const Triggered* triggered = findById(state.triggered, platform);
    return triggered != nullptr ? triggered->progress : Progress{};
}

Pose poseOf(const World& world, const State& state, const Body& body) {
    return poseOf(world, state, body, clockOf(world, state));
}

Pose poseOf(const World& world, const State& state, const Body& body, const Clock& clock) {
    if (body.isProp()) return propPose(world, state, body, clock);
    if (body.parent != BodyId::none || body.isConditional || body.followsWhile || state.hasRemovals)
        return dependentPose(world, state, body, clock);
    return ownPose(state, body, clock);
}

Pose carriedBy(const Pose& parent, const Body& child, const Pose& own) {
    const bool present = parent.present && own.present;
    const auto shiftOf = [&](Vec2 point) {
        return parent.angle == 0 ? parent.offset + own.offset : parent.apply(point + own.offset) - point;
    };
    if (child.upright) return {own.pivot, shiftOf(child.position), own.angle, present};
    if (child.angle != 0 || child.spin != 0 || child.isSeesaw())
        return {own.pivot, shiftOf(own.pivot), parent.angle + own.angle, present};
    // With its parent's pivot it also follows the true arc between two ticks.
    const Vec2 offset = child.mover ? Rotation::ofDegrees(parent.angle).apply(own.offset) : Vec2();
    return {parent.pivot, parent.offset + offset, parent.angle, present};
}

Vec2 positionOf(const Body& body, const Pose& pose) {
    if (pose.angle == 0 || body.isProp()) return body.position + pose.offset;
    if (body.info().shapes != Shapes::topBox) return pose.apply(body.position);
    const Vec2 centre = body.box.centre();
    return body.position + (pose.pivot == centre ? pose.offset : pose.apply(centre) - centre);
}

Pose poseBetween(const World& world, const State& before, const State& after, const Body& body, double share) {
    return share >= 1 ? poseOf(world, after, body) : moveOf(world, before, after, body).at(share);
}

Vec2 feetBetween(const State& before, const State& after, double share) {
    return after.hero.teleported || share >= 1 ? after.hero.feet : lerp(before.hero.feet, after.hero.feet, share);
}

Polygon outlineOf(const Body& body, const Pose& pose) {
    Polygon outline = body.polygon.empty() ? cornersOf(body.box) : body.polygon;
    for (Vec2& point : outline) point = pose.apply(point);
    return outline;
}

Rect boundsOf(const Rect& shape, const Pose& pose) {
    if (pose.angle == 0) return translated(shape, pose.offset);
    const Rotation rotation = Rotation::ofDegrees(pose.angle);
    const double cos = std::abs(rotation.cos);
    const double sin = std::abs(rotation.sin);
    return rectAround(pose.pivot + pose.offset + rotation.apply(shape.centre() - pose.pivot),
                      {shape.width * cos + shape.height * sin, shape.width * sin + shape.height * cos});
}

Rect boundsAtAnyAngle(const Rect& shape, Vec2 pivot) {
    const Vec2 apart = shape.centre() - pivot;
    const double across = 2 * length(Vec2{std::abs(apart.x), std::abs(apart.y)} + shape.size() / 2);
    return rectAround(pivot, {across, across});
}

bool heroOverlaps(const World& world, Vec2 feet, const Body& body, const Pose& pose) {
    const Rect box = heroBox(world.hero(), feet);
    if (!overlaps(box, boundsOf(body, pose))) return false;
    Obstacles pieces(world.hero().size);
    pieces.add(body, pose, {}, box);
    return std::any_of(pieces.begin(), pieces.end(), [&](const Obstacle& piece) { return piece.holds(feet); });
}

bool isHeroIn(const World& world, const State& state, const Body& body) {
    const Pose pose = poseOf(world, state, body);
    return pose.present && heroOverlaps(world, state.hero.feet, body, pose);
}

bool isDisplaced(const World& world, const State& state, const Body& body) {
    if (!body.followsTrigger || state.triggered.empty()) return false;
    for (const Body* each = &body; each != nullptr; each = world.parentOf(*each))
        if (findById(state.triggered, each->id) != nullptr) return true;
    return false;
}

void forEachDisplaced(const World& world, const State& state, FunctionRef<void(const Body&)> visit) {
    for (const Triggered& triggered : state.triggered) {
        const Body* body = world.find(triggered.id);
        if (body == nullptr) continue;
        if (const Body* parent = world.parentOf(*body); parent != nullptr && isDisplaced(world, state, *parent))
            continue;
        visit(*body);
        world.forEachDescendant(body->id, visit);
    }
}

void forEachSceneryBodyIn(const World& world, const State& state, const Rect& area,
                          FunctionRef<void(const Body&)> visit) {
    // The world's index knows where things are until play moves them; the state knows the rest.
    world.forEachReaching(area, [&](const Body& body) {
        if (!body.isProp() && !isDisplaced(world, state, body)) visit(body);
    });
    forEachDisplaced(world, state, [&](const Body& body) {
        if (touches(body.reach, area) || touches(boundsOf(body, poseOf(world, state, body)), area)) visit(body);
    });
}

void forEachBodyIn(const World& world, const State& state, const Rect& area, FunctionRef<void(const Body&)> visit) {
    forEachSceneryBodyIn(world, state, area, visit);
    forEachPropNear(world, state, area, visit);
}

void forEachPartIn(const World& world, const State& state, const Rect& area, FunctionRef<void(const Body&)> visit) {
    forEachBodyIn(world, state, area, [&](const Body& body) {
        if (!body.hasParts) return visit(body);
        body.parts->forEachReaching(area, visit);
        if (!isDisplaced(world, state, body)) return;
        const Pose pose = poseOf(world, state, body);
        forEachPartOf({&body, pose, pose}, area, [&](const Body& part) {
            if (!touches(part.reach, area)) visit(part);
        });
    });
}

void forEachPartOf(const Move& move, const Rect& area, FunctionRef<void(const Body&)> visit) {
    const Body& body = *move.body;
    if (!body.parts) return visit(body);
    const Rect met = translated(swept(area, rectBetween({}, -move.travel())), -move.from.offset);
    if (move.from.angle == 0 && move.to.angle == 0) return body.parts->forEachAtHome(met, visit);
    // The bounds of a turned part reach beyond it, and grow by the arc that it travels.
    const double arc = toRadians(std::abs(move.turn())) * boundsAtAnyAngle(body.box, move.from.pivot).width;
    const Rect atHome = boundsOf(met, {.pivot = move.from.pivot, .angle = -move.from.angle});
    body.parts->forEachAtHome(grown(atHome, body.parts->largestDiagonal() + 2 * arc), visit);
}

}  // namespace ledge::sim
