#include "geometry/mesh.h"

#include <algorithm>
#include <array>

#include "geometry/orientation.h"

namespace ledge {

void Mesh::addTriangle(Vec2 a, Vec2 b, Vec2 c) {
    const SideId first = sides_.size();
    sides_.insert(sides_.end(), {{a, first + 2, first + 1}, {b, first, first + 2}, {c, first + 1, first}});
}

std::vector<Polygon> Mesh::joinConvex() && {
    for (const auto& [side, other] : sharedSides()) joinIfConvex(side, other);

    std::vector<Polygon> pieces;
    for (SideId side = 0; side < sides_.size(); ++side)
        if (sides_[side].next != noSide) pieces.push_back(takePiece(side));
    return pieces;
}

/// Longest first.
std::vector<std::pair<Mesh::SideId, Mesh::SideId>> Mesh::sharedSides() const {
    std::vector<std::pair<std::array<double, 5>, SideId>> sorted;
    sorted.reserve(sides_.size());
    for (SideId id = 0; id < sides_.size(); ++id) {
        const auto [low, high] = std::minmax(sides_[id].from, sides_[sides_[id].next].from, comesBefore);
        sorted.push_back({{-distance(low, high), low.x, low.y, high.x, high.y}, id});
    }
    std::sort(sorted.begin(), sorted.end());

    std::vector<std::pair<SideId, SideId>> shared;
    for (std::size_t i = 1; i < sorted.size(); ++i)
        if (sorted[i - 1].first == sorted[i].first) shared.emplace_back(sorted[i - 1].second, sorted[i].second);
    return shared;
}

void Mesh::joinIfConvex(SideId side, SideId other) {
    if (!staysConvex(side, other) || !staysConvex(other, side)) return;
    link(sides_[side].previous, sides_[other].next);
    link(sides_[other].previous, sides_[side].next);
    sides_[side].next = sides_[other].next = noSide;
}

/// Whether the corner that one side leaves and its twin arrives at is convex without them.
bool Mesh::staysConvex(SideId leaving, SideId arriving) const {
    const Vec2 before = sides_[sides_[leaving].previous].from;
    const Vec2 corner = sides_[leaving].from;
    const Vec2 after = sides_[sides_[sides_[arriving].next].next].from;
    const int turn = orientation(before, corner, after);
    return turn > 0 || (turn == 0 && comesBefore(before, corner) == comesBefore(corner, after));
}

void Mesh::link(SideId side, SideId next) {
    sides_[side].next = next;
    sides_[next].previous = side;
}

Polygon Mesh::takePiece(SideId first) {
    Polygon piece;
    for (SideId id = first; sides_[id].next != noSide; id = std::exchange(sides_[id].next, noSide)) {
        const Side& side = sides_[id];
        if (orientation(sides_[side.previous].from, side.from, sides_[side.next].from) != 0) piece.push_back(side.from);
    }
    return piece;
}

}  // namespace ledge
