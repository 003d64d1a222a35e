#include "sim/hero/prop_contacts.h"

#include "geometry/elementary.h"

namespace ledge::sim {
namespace {

/// How much faster than its platform a forced prop may push the hero, as Box2D eases it out of that platform.
constexpr double forcedOverspeed = 1.25;
/// px/s. A prop that is pushed into a wall is eased out again, and the hero must give it the room.
constexpr double recoilSpeed = 60;
constexpr double mostSkew = 0.05;  // the sine of 3 degrees

const Face& faceTowards(const Obstacle& obstacle, Vec2 way) {
    return *std::max_element(obstacle.faces.begin(), obstacle.faces.end(),
                             [way](const Face& a, const Face& b) { return dot(a.normal, way) < dot(b.normal, way); });
}

}  // namespace

bool isForced(const Contact& contact) {
    const Vec2 push = contact.obstacle->forced;
    return dot(push, contact.face->normal) > 0.5 * length(push);
}

bool isLoose(const Contact& contact, const Slopes& slopes) {
    return isProp(contact) && !slopes.isWalkable(*contact.face) && !isForced(contact);
}

Contact straightened(const Contact& contact) {
    const Vec2 normal = contact.face->normal;
    const bool isNearlySquare = std::abs(normal.y) <= mostSkew || (normal.y > 0 && std::abs(normal.x) <= mostSkew);
    if (!isProp(contact) || !isNearlySquare) return contact;
    return {contact.obstacle,
            &faceTowards(*contact.obstacle, {elementary::round(normal.x), elementary::round(normal.y)})};
}

Vec2 allowedMotionOf(const Contact& prop, const Slopes& slopes, const Drift& drift) {
    const Obstacle& obstacle = *prop.obstacle;
    if (slopes.isWalkable(*prop.face)) return obstacle.motion - obstacle.excess;
    if (isForced(prop)) return obstacle.forced * (forcedOverspeed * drift.seconds);

    // It may follow a hero that drifts away from it, and one overhead must go up with the hero's lift.
    const Vec2 normal = prop.face->normal;
    const bool followsUpOrDown = normal.y * drift.motion.y > 0 || (drift.ground && normal.y > 0);
    const Vec2 following{normal.x * drift.motion.x > 0 ? drift.motion.x : 0, followsUpOrDown ? drift.motion.y : 0};
    return obstacle.body->id == drift.pushed ? following + normal * (recoilSpeed * drift.seconds) : following;
}

bool comesTooFast(const Contact& contact, const Slopes& slopes, const Drift& drift) {
    if (!isProp(contact)) return false;
    if (slopes.isWalkable(*contact.face)) return contact.obstacle->excess.y < 0;
    return contact.clearance(allowedMotionOf(contact, slopes, drift)) < -touchDepth;
}

bool closesIn(const Contact& prop, Vec2 motion, const Drift& drift) {
    // It counts as seen from the level, or from whatever carries the hero.
    const Vec2 carried = drift.ground ? drift.ground.obstacle->motion : Vec2{drift.motion.x, 0};
    return std::min(prop.clearance({}), prop.clearance(carried)) <= prop.clearance(motion) / 4;
}

Contact contactWith(const StoppedProp& prop, Obstacles& obstacles) {
    for (Obstacle& obstacle : obstacles)
        if (obstacle.body->id == prop.id) return {&obstacle, &faceTowards(obstacle, prop.normal)};
    return {};
}

}  // namespace ledge::sim
