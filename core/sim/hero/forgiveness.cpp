#include "sim/hero/forgiveness.h"

namespace ledge::sim {
namespace {

/// How far it is from a point on the riser, up its steep faces, to its first walkable one.
std::optional<Vec2> wayToTread(const Contact& riser, const Slopes& slopes, Vec2 local, double stepHeight) {
    const double inwards = riser.face->normal.x < 0 ? 1 : -1;
    Vec2 way;
    const Face* face = riser.face;
    for (std::size_t climbed = 0; climbed < riser.obstacle->faces.size(); ++climbed) {
        const Vec2 up = face->tangent() * inwards;
        const FaceEnd end = riser.obstacle->exit(local + way, up, 0, face);
        if (end.next == nullptr) break;
        way += up * end.time;
        if (-way.y > stepHeight + contactGap) break;
        if (slopes.isWalkable(*end.next)) return way + Vec2{inwards * pastEdge, 0};
        face = end.next;
    }
    return std::nullopt;
}

}  // namespace

std::optional<StepUp> stepUp(Obstacles& obstacles, const Slopes& slopes, const Contact& riser, Vec2 feet, double time,
                             double stepHeight) {
    const std::optional<Vec2> way = wayToTread(riser, slopes, riser.obstacle->local(feet, time), stepHeight);
    if (!way) return std::nullopt;

    // Another top may be higher still, so the tread is looked for from above.
    const double reach = stepHeight + pastEdge * slopes.stretch();
    const Vec2 above{feet.x + way->x, feet.y - reach};
    const std::optional<Ground> tread = groundUnder(obstacles, slopes, above, time, reach, riser.body().id);
    if (!tread) return std::nullopt;

    const Vec2 lift{0, tread->y - feet.y};
    if (obstacles.blocker(feet, lift, time) != nullptr || obstacles.blocker(feet + lift, {way->x, 0}, time) != nullptr)
        return std::nullopt;
    return StepUp{{above.x, tread->y}, tread->contact};
}

bool isJointOfOneWays(const Obstacles& obstacles, const Obstacle& met, Vec2 feet, double time) {
    const auto isBox = [](const Obstacle& piece) { return piece.faces.size() == 4; };
    const auto depthIn = [&](const Obstacle& box) { return box.local(feet, time).y - box.bounds.top; };
    return isBox(met) && std::any_of(obstacles.begin(), obstacles.end(), [&](const Obstacle& other) {
               return other.body->oneWay && isBox(other) && other.holds(other.local(feet, time)) &&
                      std::abs(depthIn(other) - depthIn(met)) < contactGap;
           });
}

std::optional<Vec2> nudgePast(const Obstacles& obstacles, const Face& face, Vec2 feet, double time, double most) {
    const bool sideways = std::abs(face.normal.y) >= std::abs(face.normal.x);
    const Vec2 onwards = sideways ? Vec2{0, -face.normal.y} : Vec2{-face.normal.x, 0};
    std::optional<Vec2> best;
    const auto consider = [&](double amount) {
        const Vec2 shift = sideways ? Vec2{amount, 0} : Vec2{0, amount};
        const double size = std::abs(amount);
        // An edge that the hero already touches is no way out: sliding to it again and again would put off a crush.
        if (size <= touchDepth || size > most + touchDepth || (best && length(*best) <= size)) return;
        if (obstacles.blocker(feet, shift, time) == nullptr &&
            obstacles.blocker(feet + shift, onwards * most, time) == nullptr)
            best = shift;
    };
    for (const Obstacle& obstacle : obstacles) {
        if (!obstacle.isSolid() || obstacle.body->id == BodyId::none) continue;
        const Vec2 local = obstacle.local(feet, time);
        // Only what lies ahead has an edge to get past. Any other could be a joint, such as one in the floor.
        const Vec2 aside = sideways ? Vec2{most, 0} : Vec2{0, most};
        const Rect ahead = rectBetween(local - aside, local + aside + onwards * most);
        if (!overlaps(grown(obstacle.bounds, -touchDepth), ahead)) continue;
        consider(sideways ? obstacle.bounds.left - local.x : obstacle.bounds.top - local.y);
        consider(sideways ? obstacle.bounds.right() - local.x : obstacle.bounds.bottom() - local.y);
    }
    return best;
}

}  // namespace ledge::sim
