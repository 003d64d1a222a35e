#include "sim/ray.h"

#include "sim/collision/obstacles.h"
#include "sim/nearby.h"

namespace ledge::sim {
namespace {

/// Touching counts, so that a line along the joint of two flush solids does not slip between them. But a line that
/// starts on a face meets it only by going in.
std::optional<RayHit> hitOn(const Obstacle& piece, Vec2 from, Vec2 way) {
    const std::optional<Entry> entry = piece.entry(from, way, -touchDepth);
    if (!entry) return std::nullopt;
    if (piece.holds(from)) return piece.body->oneWay ? std::nullopt : std::optional(RayHit{piece.body, 0, {}});

    const Face& face = *entry->face;
    const double closing = -dot(face.normal, way);
    if (closing <= 0 || (piece.body->oneWay && face.normal.y >= 0)) return std::nullopt;
    return RayHit{piece.body, std::clamp(face.distanceTo(from) / closing, 0.0, 1.0), face.normal};
}

}  // namespace

std::optional<RayHit> castRay(const World& world, const State& state, Vec2 from, Vec2 to,
                              FunctionRef<bool(const Body&)> wanted) {
    const Rect area = grown(rectBetween(from, to), 1);
    Moves moves;
    gatherMoves(world, state, state, area, moves);

    std::optional<RayHit> first;
    Obstacles pieces({});
    for (const Move& move : moves) {
        if (!wanted(*move.body)) continue;
        pieces.clear();
        for (const Obstacle& piece : pieces.addSurface(move, move.to, {}, area, moves)) {
            const std::optional<RayHit> hit = hitOn(piece, from, to - from);
            if (hit && (!first || hit->share < first->share)) first = hit;
        }
    }
    return first;
}

}  // namespace ledge::sim
