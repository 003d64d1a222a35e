#include "sim/collision/obstacle.h"

namespace ledge::sim {

const Face& Obstacle::nearestFace(Vec2 point) const {
    return *std::max_element(faces.begin(), faces.end(), [point](const Face& a, const Face& b) {
        return a.distanceTo(point) < b.distanceTo(point);
    });
}

std::optional<Entry> Obstacle::entry(Vec2 from, Vec2 way, double depth) const {
    Entry found{.rank = -never};
    double runnerUp = -never;
    double leave = 1;
    for (const Face& face : faces) {
        const double outside = face.distanceTo(from) + depth;
        const double closing = -dot(face.normal, way);
        if (outside < 0) {
            if (closing < 0) leave = std::min(leave, outside / closing);
            continue;
        }
        if (closing <= outside) return std::nullopt;
        const double crossing = outside / closing;
        found.time = std::max(found.time, (outside - std::max(depth, 0.0)) / closing);
        runnerUp = std::max(runnerUp, std::min(crossing, found.rank));
        if (crossing > found.rank) {
            found.rank = crossing;
            found.face = &face;
        }
    }
    if (found.face == nullptr) return Entry{.face = &nearestFace(from), .startsInside = true};
    if (found.rank >= leave) return std::nullopt;

    // At a joint, the corner of one piece is met together with the flush face of the next. The face is the real one.
    const double instant = touchDepth / 4 / length(way);
    if (found.rank - runnerUp < instant) found.rank += instant;
    return found;
}

FaceEnd Obstacle::exit(Vec2 from, Vec2 way, double beyond, const Face* slidingOn) const {
    FaceEnd first;
    for (const Face& face : faces) {
        const double opening = dot(face.normal, way);
        if (&face == slidingOn || opening <= 0) continue;
        const double time = std::max(0.0, (beyond - face.distanceTo(from)) / opening);
        if (time < first.time) first = {time, &face};
    }
    return first;
}

std::optional<Top> Obstacle::topAt(double x) const {
    if (x <= bounds.left + touchDepth || x >= bounds.right() - touchDepth) return std::nullopt;
    std::optional<Top> top;
    for (const Face& face : faces) {
        if (face.normal.y >= 0) continue;
        const double y = (face.offset - face.normal.x * x) / face.normal.y;
        // Where two faces meet, the flatter one is stood on.
        const bool flatter = top && face.normal.y < top->face->normal.y;
        if (!top || y > top->y + (flatter ? -touchDepth : touchDepth) / 4) top = Top{y, &face};
    }
    return top;
}

}  // namespace ledge::sim
