#include "sim/collision/obstacles.h"

#include <array>

#include "geometry/elementary.h"
#include "sim/collision/ladder_tops.h"
#include "sim/collision/pieces.h"

namespace ledge::sim {

const Body& sideOfTheLevel() {
    static const Body side{.role = {std::shared_ptr<const Role>(), &allRoles().front()}};
    return side;
}

std::span<Obstacle> Obstacles::add(const Body& body, const Pose& pose, Vec2 motion, const Rect& area) {
    const std::size_t first = obstacles_.size();
    const Rect wanted = swept(area, rectBetween({}, motion));
    if (!touches(boundsOf(body, pose), wanted)) return {};

    forEachPiece(body, pose, wanted, [&](const Pieces::Piece& piece) {
        addPiece({.body = &body, .piece = piece.number, .motion = motion}, piece.points, piece.normals, pose);
    });
    return {obstacles_.begin() + first, obstacles_.end()};
}

std::span<Obstacle> Obstacles::addSurface(const Move& whole, const Pose& pose, Vec2 motion, const Rect& area,
                                          std::span<const Move> near) {
    if (!whole.body->can.isLadder) return add(*whole.body, pose, motion, area);
    const Rect& box = whole.body->box;
    const Rect top = translated({box.left, box.top, box.width, 0}, pose.offset);
    if (pose.angle == 0 && !touches(top, swept(area, rectBetween({}, motion)))) return {};
    const std::size_t first = obstacles_.size();
    for (const Rect& part : partsWithTop(whole, near)) addBox({.body = whole.body, .motion = motion}, part, pose);
    return {obstacles_.begin() + first, obstacles_.end()};
}

std::span<Obstacle> Obstacles::addCellsClearOf(Vec2 feet, const Move& move, Vec2 motion, const Rect& area) {
    const Body& part = *move.body;
    if (!part.polygon.empty()) return {};  // it is one cell
    const Vec2 cell = part.details->tilemap->cell;
    const int columns = std::max(1, static_cast<int>(elementary::round(part.box.width / cell.x)));
    const int rows = std::max(1, static_cast<int>(elementary::round(part.box.height / cell.y)));
    const Vec2 size{part.box.width / columns, part.box.height / rows};
    const Rect wanted = swept(area, rectBetween({}, motion));
    const std::size_t first = obstacles_.size();
    Obstacles atStart(size_);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Rect box{part.box.left + column * size.x, part.box.top + row * size.y, size.x, size.y};
            if (!touches(boundsOf(box, move.to), wanted)) continue;
            atStart.clear();
            atStart.addBox({.body = &part}, box, move.from);
            if (!atStart.begin()->holds(feet)) addBox({.body = &part, .motion = motion}, box, move.to);
        }
    }
    return {obstacles_.begin() + first, obstacles_.end()};
}

void Obstacles::addBox(const Obstacle& piece, const Rect& box, const Pose& pose) {
    constexpr std::array<Vec2, 4> normals{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const std::array<Vec2, 4> corners{
        {box.topLeft(), {box.right(), box.top}, {box.right(), box.bottom()}, {box.left, box.bottom()}}};
    addPiece(piece, corners, normals, pose);
}

void Obstacles::addSurfaces(std::span<const Move> moves, const Rect& area) {
    for (const Move& move : moves)
        if (move.body->isSurface()) addSurface(move, move.to, {}, area, moves);
}

void Obstacles::addPiece(const Obstacle& piece, std::span<const Vec2> points, std::span<const Vec2> normals,
                         const Pose& pose) {
    const Rotation rotation = Rotation::ofDegrees(pose.angle);
    const auto placed = [&](Vec2 point) {
        return pose.angle == 0 ? point + pose.offset : pose.pivot + pose.offset + rotation.apply(point - pose.pivot);
    };
    Vec2 low{never, never};
    Vec2 high = -low;
    for (const Vec2 home : points) {
        const Vec2 point = placed(home);
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    const std::size_t firstFace = faces_.size();
    Obstacle grownPiece = piece;
    addBounds(low, high, grownPiece);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 normal = rotation.apply(normals[i]);
        if (normal.x != 0 && normal.y != 0) addFace(normal, placed(points[i]));
    }
    finish(grownPiece, firstFace);
}

/// The box's own sides give every piece four upright faces. The top is first, so it wins at an exact corner.
void Obstacles::addBounds(Vec2 low, Vec2 high, Obstacle& piece) {
    addFace({0, -1}, low);
    addFace({0, 1}, high);
    addFace({-1, 0}, low);
    addFace({1, 0}, high);
    piece.bounds = rectBetween({low.x - size_.x / 2, low.y}, {high.x + size_.x / 2, high.y + size_.y});
}

void Obstacles::addFace(Vec2 normal, Vec2 through) {
    const double growth = std::abs(normal.x) * size_.x / 2 + std::max(0.0, normal.y) * size_.y;
    faces_.append({normal, dot(normal, through) + growth});
}

void Obstacles::finish(Obstacle piece, std::size_t firstFace) {
    if (size() > 0 && begin()->faces.data() != faces_.begin()) {  // the faces have outgrown their room and moved
        const Face* faces = faces_.begin();
        for (Obstacle& earlier : obstacles_) {
            earlier.faces = {faces, earlier.faces.size()};
            faces += earlier.faces.size();
        }
    }
    piece.faces = {faces_.begin() + firstFace, faces_.end()};
    obstacles_.append(piece);
}

void Obstacles::addSides(const Rect& levelBounds, const Rect& area) {
    const auto addSide = [&](double x, double inwards) {
        addFace({inwards, 0}, {x, 0});
        finish({.body = &sideOfTheLevel()}, faces_.size() - 1);
    };
    if (area.left <= levelBounds.left) addSide(levelBounds.left, 1);
    if (area.right() >= levelBounds.right()) addSide(levelBounds.right(), -1);
}

void Obstacles::clear() {
    obstacles_.clear();
    faces_.clear();
}

const Face* Obstacles::blocker(Vec2 from, Vec2 way, double time) const {
    std::optional<Entry> first;
    for (const Obstacle& obstacle : obstacles_) {
        if (!obstacle.isSolid()) continue;
        const std::optional<Entry> entry = obstacle.entry(obstacle.local(from, time), way);
        if (!entry || dot(entry->face->normal, way) >= 0) continue;
        if (!first || entry->rank < first->rank) first = entry;
    }
    return first ? first->face : nullptr;
}

}  // namespace ledge::sim
