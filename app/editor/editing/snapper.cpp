#include "editor/editing/snapper.h"

#include <algorithm>
#include <array>

#include "editor/canvas/gizmos.h"
#include "editor/canvas/poses.h"
#include "editor/editing/terrains.h"
#include "view/qt_conversions.h"

namespace ledge {
namespace {

constexpr double pullRadius = 6;      // screen px
constexpr double searchRadius = 160;  // screen px around each point in which objects pull
constexpr double widestSearch = 640;  // px, or zoomed far out all of the level would pull
constexpr QColor guideColor{0xff, 0x6a, 0xc8};

using Coordinate = double Vec2::*;

struct Attraction {
    Vec2 point;
    Vec2 target;
    double gap = 0;
};

/// The corner of a cell that is nearest the point, if a cell there is not empty.
void visitNearestCorner(const Tilemap& tilemap, Vec2 point, FunctionRef<void(Vec2)> visit) {
    const CellPlace corner = tilemap.placeAt(point + tilemap.cell / 2);
    if (hasCellIn(tilemap, cellsBetween(corner - CellPlace{1, 1}, corner))) visit(tilemap.cornerOf(corner));
}

/// The corners of a body at home and at each end of its track, and those ends.
void forEachSnapTarget(const sim::Body& body, Vec2 point, FunctionRef<void(Vec2)> visit) {
    const auto visitAt = [&](Vec2 offset) {
        if (const Tilemap* tilemap = body.tilemap()) {
            visitNearestCorner(*tilemap, point - offset, [&](Vec2 corner) { visit(corner + offset); });
        } else {
            visit(body.box.topLeft() + offset);
            visit(body.box.topLeft() + body.box.size() + offset);
        }
        if (body.mover) visit(body.position + offset);
    };
    if (body.angle == 0) visitAt({});
    for (const Vec2 corner : body.polygon) visit(corner);
    if (const std::vector<Vec2> track = body.mover ? body.mover->track() : std::vector<Vec2>(); !track.empty()) {
        visitAt(track.front());
        visitAt(track.back());
    }
}

double gapToGrid(const std::vector<Vec2>& points, Coordinate axis, double gridSize) {
    std::optional<double> least;
    for (const Vec2& point : points) {
        const double gap = std::round(point.*axis / gridSize) * gridSize - point.*axis;
        if (!least || std::abs(gap) < std::abs(*least)) least = gap;
    }
    return least.value_or(0);
}

}  // namespace

SnapSubject subjectAt(Vec2 point, Vec2 deck, BodyTest ignores) {
    const Vec2 half{deck.x / 2, 0};
    return {{point},
            deck == Vec2{} ? std::vector{point} : std::vector{point - half, point + half, point},
            std::move(ignores)};
}

Vec2 Snapper::offsetFor(const sim::World& world, const SnapSubject& subject, double gridSize, double zoom) {
    constexpr std::array<Coordinate, 2> axes{&Vec2::x, &Vec2::y};
    std::array<std::optional<Attraction>, 2> nearest;
    const double radius = std::min(pullRadius / zoom, std::max(gridSize / 2, pullRadius));
    for (const Vec2 point : subject.edgePoints) {
        const auto attract = [&](Vec2 target) {
            for (std::size_t axis = 0; axis < axes.size(); ++axis) {
                const double gap = target.*axes[axis] - point.*axes[axis];
                if (std::abs(gap) <= (nearest[axis] ? std::abs(nearest[axis]->gap) : radius))
                    nearest[axis] = Attraction{point, target, gap};
            }
        };
        world.forEachReaching(
            grown({point.x, point.y, 0, 0}, std::min(searchRadius / zoom, widestSearch)), [&](const sim::Body& body) {
                const bool isTurnedAway = body.parent != sim::BodyId::none && homeFrameOf(world, body).angle != 0;
                if (!isTurnedAway && !(subject.ignores && subject.ignores(body)))
                    forEachSnapTarget(body, point, attract);
            });
    }

    Vec2 by;
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        by.*axes[axis] = nearest[axis] ? nearest[axis]->gap : gapToGrid(subject.gridPoints, axes[axis], gridSize);
    guides_.clear();
    if (const auto& x = nearest[0]) guides_.emplace_back(toQt(x->point + by), toQt(x->target));
    if (const auto& y = nearest[1]) guides_.emplace_back(toQt(y->point + by), toQt(y->target));
    return by;
}

void Snapper::paintGuides(QPainter& painter) const {
    for (const QLineF& guide : guides_) {
        gizmo::casedLine(painter, QList{guide.p1(), guide.p2()}, gizmo::pen(guideColor));
        gizmo::dot(painter, toVec2(guide.p2()), 2, guideColor);
    }
}

Vec2 tidied(Vec2 point) {
    constexpr double steps = 10'000;  // in a px
    return {std::round(point.x * steps) / steps + 0.0, std::round(point.y * steps) / steps + 0.0};
}

}  // namespace ledge
