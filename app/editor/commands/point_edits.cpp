#include "editor/commands/point_edits.h"

#include <algorithm>
#include <array>

#include "editor/editing/snapper.h"

namespace ledge {
namespace {

constexpr int curveSamples = 48;

/// The control points of a leg.
using LegCurve = std::array<Vec2, 4>;

/// The two parts of a curve on either side of `share`, which have their middle point in common.
std::array<Vec2, 7> splitLeg(const LegCurve& leg, double share) {
    const Vec2 a = lerp(leg[0], leg[1], share);
    const Vec2 b = lerp(leg[1], leg[2], share);
    const Vec2 c = lerp(leg[2], leg[3], share);
    const Vec2 before = lerp(a, b, share);
    const Vec2 after = lerp(b, c, share);
    return {leg[0], a, before, lerp(before, after, share), after, c, leg[3]};
}

/// From the object's anchor. Empty if the leg is straight.
std::optional<LegCurve> curveOfLeg(const Path& path, std::size_t from) {
    const PathNode& start = path.nodes[from];
    const PathNode& end = path.nodes[(from + 1) % path.nodes.size()];
    if (start.out == Vec2{} && end.in == Vec2{}) return std::nullopt;
    return LegCurve{start.at, start.at + start.out, end.at + end.in, end.at};
}

/// As they are stored, from the object's anchor.
std::vector<Vec2*> storedTrackPoints(Object& object) {
    std::vector<Vec2*> points;
    if (auto* path = motionAs<Path>(object))
        for (PathNode& node : path->nodes) points.push_back(&node.at);
    if (auto* elevator = motionAs<Elevator>(object))
        for (Floor& floor : elevator->floors) points.push_back(&floor.at);
    return points;
}

Polygon& cornersToEdit(Object& object) { return object.shape.emplace<Polygon>(outlineOf(object)); }

void insertNode(Path& path, const LegSpot& spot, Vec2 origin) {
    PathNode& start = path.nodes[spot.from];
    PathNode node{.at = tidied(spot.at - origin), .speed = start.speed, .easing = start.easing};
    if (const std::optional<LegCurve> curve = curveOfLeg(path, spot.from)) {
        const std::array<Vec2, 7> parts = splitLeg(*curve, spot.share);
        start.out = tidied(parts[1] - parts[0]);
        node.in = tidied(parts[2] - parts[3]);
        node.out = tidied(parts[4] - parts[3]);
        path.nodes[(spot.from + 1) % path.nodes.size()].in = tidied(parts[5] - parts[6]);
    }
    if (start.time) {
        const double first = *start.time * std::clamp(spot.share, 0.01, 0.99);
        node.time = *start.time - first;
        start.time = first;
    }
    path.nodes.insert(path.nodes.begin() + spot.from + 1, std::move(node));
}

}  // namespace

void movePoint(Object& object, std::size_t point, Vec2 to) {
    if (pointsOf(object)[point] == to) return;
    if (const std::size_t onTrack = trackPointCount(object); point >= onTrack)
        cornersToEdit(object)[point - onTrack] = tidied(to);
    else
        keepingHome(object, [&] { *storedTrackPoints(object)[point] = tidied(to - anchorOf(object.shape)); });
}

std::optional<LegSpot> nearestLegSpot(const Object& object, PointLine line, Vec2 point) {
    const std::vector<Vec2> points = pointsOf(object);
    const bool isTrack = line == PointLine::track;
    const std::size_t first = isTrack ? 0 : trackPointCount(object);
    const std::size_t end = isTrack ? trackPointCount(object) : points.size();
    const Path* path = isTrack ? motionAs<Path>(object) : nullptr;
    const bool isClosed = !isTrack || (path && path->repeat == Repeat::cycle);

    std::optional<LegSpot> nearest;
    for (std::size_t from = first; from + (isClosed ? 0 : 1) < end; ++from) {
        const std::optional<LegCurve> curve = path ? curveOfLeg(*path, from) : std::nullopt;
        const auto at = [&](double share) {
            return curve ? anchorOf(object.shape) + splitLeg(*curve, share)[3]
                         : lerp(points[from], points[from + 1 < end ? from + 1 : first], share);
        };
        const double pieces = curve ? curveSamples : 1;
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec2 start = at(piece / pieces);
            const Vec2 along = at((piece + 1) / pieces) - start;
            if (along == Vec2{}) continue;
            const double share = (piece + std::clamp(dot(point - start, along) / dot(along, along), 0.0, 1.0)) / pieces;
            if (!nearest || distance(at(share), point) < distance(nearest->at, point))
                nearest = {from, share, at(share)};
        }
    }
    return nearest;
}

void insertPoint(Object& object, const LegSpot& spot) {
    const auto after = static_cast<std::ptrdiff_t>(spot.from + 1);
    if (const auto onTrack = static_cast<std::ptrdiff_t>(trackPointCount(object)); after > onTrack) {
        Polygon& corners = cornersToEdit(object);
        corners.insert(corners.begin() + (after - onTrack), tidied(spot.at));
    } else if (auto* path = motionAs<Path>(object)) {
        insertNode(*path, spot, anchorOf(object.shape));
    } else if (auto* elevator = motionAs<Elevator>(object)) {
        elevator->floors.insert(elevator->floors.begin() + after, {tidied(spot.at - anchorOf(object.shape))});
        if (elevator->startFloor >= after) ++elevator->startFloor;
    }
}

bool removePoint(Object& object, std::size_t point) {
    const auto index = static_cast<std::ptrdiff_t>(point);
    const auto onTrack = static_cast<std::ptrdiff_t>(trackPointCount(object));
    if (index >= onTrack) {
        if (outlineOf(object).size() <= 3) return false;
        Polygon& corners = cornersToEdit(object);
        corners.erase(corners.begin() + (index - onTrack));
        return true;
    }
    if (onTrack <= 2) return false;
    keepingHome(object, [&] {
        if (auto* path = motionAs<Path>(object)) {
            path->nodes.erase(path->nodes.begin() + index);
        } else if (auto* elevator = motionAs<Elevator>(object)) {
            elevator->floors.erase(elevator->floors.begin() + index);
            if (elevator->startFloor >= std::max<std::ptrdiff_t>(index, 1)) --elevator->startFloor;
        }
    });
    return true;
}

void toggleCurve(Object& object, std::size_t point) {
    auto* path = motionAs<Path>(object);
    if (!path || point >= path->nodes.size()) return;
    PathNode& node = path->nodes[point];
    if (node.in != Vec2{} || node.out != Vec2{}) {
        node.in = node.out = {};
        return;
    }
    const std::size_t count = path->nodes.size();
    const bool closed = path->repeat == Repeat::cycle;
    const Vec2 before = point > 0 || closed ? path->nodes[(point + count - 1) % count].at : node.at;
    const Vec2 after = point + 1 < count || closed ? path->nodes[(point + 1) % count].at : node.at;
    const Vec2 across{node.at.y - after.y, after.x - node.at.x};  // for a line that doubles back
    const Vec2 tangent = after == before ? across : after - before;
    if (tangent == Vec2{}) return;
    const auto handle = [&](double reach) {
        const Vec2 exact = tangent * (reach / 3 / length(tangent));
        return tidied({std::round(exact.x), std::round(exact.y)});
    };
    node.in = handle(-distance(before, node.at));
    node.out = handle(distance(node.at, after));
}

void keepingHome(Object& object, FunctionRef<void()> change) {
    const auto start = [&object]() -> std::optional<Vec2> {
        if (const auto* path = motionAs<Path>(object)) return path->nodes.front().at;
        if (const auto* elevator = motionAs<Elevator>(object)) return elevator->floors[elevator->startFloor].at;
        return std::nullopt;
    };
    const bool startedAtHome = start() == Vec2{};
    change();
    if (!startedAtHome || start() == Vec2{}) return;
    const Vec2 by = *start();
    for (Vec2* point : storedTrackPoints(object)) *point = tidied(*point - by);
    translate(object, by);
}

}  // namespace ledge
