#include "editor/commands/patrol.h"

#include <algorithm>

#include "editor/document/points.h"
#include "editor/editing/floors.h"

namespace ledge {
namespace {

constexpr double patrolPace = 0.3;  // of the hero's top speed

}  // namespace

void setPatrol(Object& object, const sim::World& world) {
    const Rect box = boundsOf(object);
    const std::optional<TopEdge> ledge = rides(object, world) ? std::nullopt : ledgeUnder(world, box);
    if (!ledge || ledge->right.x - ledge->left.x <= box.width) {
        object.placement.motion = Still{};
        return;
    }
    const double left = ledge->left.x + box.width / 2;
    const double right = ledge->right.x - box.width / 2;
    const Vec2 feet{box.centre().x, box.bottom()};
    if (!motionAs<Path>(object))
        object.placement.motion = Path{.nodes = {}, .speed = std::ceil(world.hero().runSpeed * patrolPace)};
    Path& path = *motionAs<Path>(object);
    path.nodes.resize(2);
    path.nodes.front().at = tidied(ledge->at(left) - feet);
    path.nodes.back().at = tidied(ledge->at(right) - feet);
    path.phase = std::round(std::clamp((feet.x - left) / (right - left), 0.0, 1.0) / 2 * 1e4) / 1e4;
}

Objects patrolling(const Document& document, const Ids& ids) {
    const sim::World& world = document.world();
    Objects objects = objectsOf(document, ids);
    std::erase_if(objects, [&](const Object& object) {
        return !object.can().kills || rides(object, world) || !ledgeUnder(world, boundsOf(object));
    });
    for (Object& object : objects) setPatrol(object, world);
    return objects;
}

bool followsItsFloor(const Object& object, const sim::World& world) {
    if (!object.hasMotion()) return std::holds_alternative<Enemy>(object.role) && rides(object, world);
    if (!motionAs<Path>(object) || object.can().holdsHero) return false;
    Object fitted = object;
    setPatrol(fitted, world);
    return pointsOf(fitted) == pointsOf(object);
}

}  // namespace ledge
