#include "analysis/terrain_tops.h"

#include <algorithm>
#include <cmath>

#include "sim/collision/obstacle.h"
#include "sim/terrain_parts.h"

namespace ledge {
namespace {

bool hasFlatBottom(const sim::Body& part) {
    const auto isAtBottom = [&](double x) {
        return std::ranges::any_of(part.polygon, [&](Vec2 corner) {
            return distance(corner, {x, part.box.bottom()}) < sim::contactGap;
        });
    };
    return part.polygon.empty() || (isAtBottom(part.box.left) && isAtBottom(part.box.right()));
}

/// The boxes of the parts that stand on it, from left to right.
std::vector<Rect> coversOf(const sim::Body& terrain, const sim::Body& part) {
    const Rect& box = part.box;
    std::vector<Rect> covers;
    terrain.parts->forEachAtHome(
        grown({box.left, box.top, box.width, 0}, sim::contactGap), [&](const sim::Body& other) {
            const bool isCover = (other.blocks() && hasFlatBottom(other)) || (other.can.isLadder && part.can.isLadder);
            if (isCover && std::abs(other.box.bottom() - box.top) < sim::contactGap) covers.push_back(other.box);
        });
    std::ranges::sort(covers, {}, &Rect::left);
    return covers;
}

}  // namespace

std::vector<std::pair<Vec2, Vec2>> upwardEdgesOf(const Polygon& outline) {
    std::vector<std::pair<Vec2, Vec2>> edges;
    const double winding = signedArea(outline);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const auto [from, to] = std::pair(outline[i], outline[(i + 1) % outline.size()]);
        if ((to.x - from.x) * winding > 0) edges.push_back(winding > 0 ? std::pair(from, to) : std::pair(to, from));
    }
    return edges;
}

std::vector<std::pair<Vec2, Vec2>> openEdgesOf(const sim::World& world, const sim::Body& part) {
    if (!part.polygon.empty()) return upwardEdgesOf(part.polygon);
    std::vector<std::pair<Vec2, Vec2>> edges;
    double left = part.box.left;
    const auto keepUpTo = [&](double right) {
        if (right - left > sim::contactGap) edges.emplace_back(Vec2{left, part.box.top}, Vec2{right, part.box.top});
    };
    for (const Rect& cover : coversOf(world.objectOf(part), part)) {
        keepUpTo(std::min(cover.left, part.box.right()));
        left = std::max(left, cover.right());
    }
    keepUpTo(part.box.right());
    return edges;
}

std::vector<const sim::Body*> surfacesOf(const sim::World& world, const sim::Body& body, const Rect& area) {
    if (!body.hasParts) return {&body};
    std::vector<const sim::Body*> surfaces;
    body.parts->forEachReaching(area, [&](const sim::Body& part) {
        if (part.isSurface() && (part.can.isLadder || !openEdgesOf(world, part).empty())) surfaces.push_back(&part);
    });
    std::ranges::sort(surfaces, {}, &sim::Body::id);
    return surfaces;
}

}  // namespace ledge
