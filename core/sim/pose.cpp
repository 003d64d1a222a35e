#include "sim/pose.h"

#include "sim/by_id.h"
#include "sim/collision/obstacles.h"
#include "sim/props/starting_props.h"

namespace ledge::sim {
namespace {

inline Pose platformPose(const State& state, const Body& platform, const Clock& clock) {
    Pose pose{.pivot = platform.box.centre(), .angle = platform.angle};
    if (!platform.canMove()) return pose;
    pose.angle += platform.spin * clock.seconds;
    if (!platform.mover) return pose;
    if (const Triggered* triggered = state.triggered.empty() ? nullptr : findById(state.triggered, platform.id)) {
        pose.offset = platform.mover->offsetAt(clock, triggered->progress);
        pose.present = platform.mover->isPresent(triggered->progress);
    } else {
        pose.offset = platform.mover->offsetAt(clock, {});
    }
    return pose;
}

Pose propPose(const World& world, const State& state, const Body& body, const Clock& clock) {
    const PropState prop = propStateOf(world, state, body);
    Pose pose{body.position, prop.offset, prop.angle, prop.mode != PropMode::lost};
    if (prop.mode == PropMode::parked && prop.carrier != BodyId::none)
        pose.offset += platformPose(state, *world.find(prop.carrier), clock).offset;
    return pose;
}

/// The body whose motion this one has.
const Body& leaderOf(const World& world, const Body& body) {
    const Body* parent = body.parent == BodyId::none ? nullptr : world.find(body.parent);
    return parent != nullptr ? *parent : body;
}

bool leaps(const World& world, const State& before, const State& after, const Body& body) {
    const bool respawned = before.respawnTick != after.respawnTick;
    if (body.isProp()) return respawned;
    if (!body.mover) return false;
    if (respawned && !body.mover->repeats()) return true;
    if (const Triggered* triggered = findById(after.triggered, body.id)) return triggered->leapt;
    return body.mover->wrapsBetween(clockOf(world, before), clockOf(world, after));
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
    const Body& leader = leaderOf(world, body);
    const Pose to = poseOf(world, after, leader);
    if (!leader.isProp() && !leader.canMove()) return {&body, to, to};
    const Pose from = poseOf(world, before, leader);
    if (from.present != to.present || leaps(world, before, after, leader)) return {&body, to, to, true};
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
    return platformPose(state, leaderOf(world, body), clock);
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

void forEachBodyIn(const World& world, const State& state, const Rect& area, FunctionRef<void(const Body&)> visit) {
    // The world's index knows where things are until play moves them; the state knows the rest.
    const auto isTriggered = [&](const Body& body) {
        return findById(state.triggered, body.parent != BodyId::none ? body.parent : body.id) != nullptr;
    };
    world.forEachReaching(area, [&](const Body& body) {
        if (!body.isProp() && !isTriggered(body)) visit(body);
    });
    const auto visitIfNear = [&](const Body& body) {
        if (touches(body.reach, area) || touches(boundsOf(body, poseOf(world, state, body)), area)) visit(body);
    };
    for (const Triggered& triggered : state.triggered) {
        if (const Body* platform = world.find(triggered.id)) visitIfNear(*platform);
        world.forEachChild(triggered.id, visitIfNear);
    }
    forEachPropNear(world, state, area, visit);
}

}  // namespace ledge::sim
