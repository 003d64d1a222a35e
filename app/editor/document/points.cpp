#include "editor/document/points.h"

namespace ledge {

std::vector<Vec2> pointsOf(const Object& object) {
    std::vector<Vec2> points;
    const Vec2 anchor = anchorOf(object.shape);
    if (const auto* path = motionAs<Path>(object))
        for (const PathNode& node : path->nodes) points.push_back(anchor + node.at);
    if (const auto* elevator = motionAs<Elevator>(object))
        for (const Floor& floor : elevator->floors) points.push_back(anchor + floor.at);
    if (hasFreeCorners(object))
        for (const Vec2 corner : outlineOf(object)) points.push_back(corner);
    return points;
}

std::size_t trackPointCount(const Object& object) {
    if (const auto* path = motionAs<Path>(object)) return path->nodes.size();
    const auto* elevator = motionAs<Elevator>(object);
    return elevator ? elevator->floors.size() : 0;
}

}  // namespace ledge
