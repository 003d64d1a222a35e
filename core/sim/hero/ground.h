#pragma once

#include "sim/collision/obstacles.h"

namespace ledge::sim {

/// Sorts faces by what they are to the hero.
class Slopes {
public:
    explicit Slopes(const HeroSettings& settings);

    bool isWalkable(const Face& face) const { return face.normal.y <= -leastUp_; }
    static bool isCeiling(const Face& face) { return face.normal.y >= std::abs(face.normal.x); }
    /// Anything else stops sideways motion: an upright face, an overhang or steep ground.
    bool isWall(const Face& face) const { return !isWalkable(face) && !isCeiling(face); }
    /// Within 15 degrees of it: a wall to slide down and jump from.
    static bool isUpright(const Face& face) { return std::abs(face.normal.y) <= 0.26; }

    /// How far the feet can go along walkable ground for each pixel sideways.
    double stretch() const { return 1 / leastUp_; }

private:
    double leastUp_;
};

/// A face of an obstacle that the hero touches.
struct Contact {
    Obstacle* obstacle = nullptr;
    const Face* face = nullptr;

    explicit operator bool() const { return obstacle != nullptr; }
    const Body& body() const { return *obstacle->body; }
    /// How much a motion of the hero gains on the face's own; negative if it would go in.
    double clearance(Vec2 motion) const { return dot(face->normal, motion - obstacle->motion); }
};

struct Ground {
    Contact contact;
    double y = 0;  // of the feet when they are on it
};

/// The surface that holds feet at that place and time, if it is at most `reach` px below them. `ridden` wins a tie
/// that nothing else decides.
std::optional<Ground> groundUnder(Obstacles& obstacles, const Slopes& slopes, Vec2 feet, double time, double reach,
                                  BodyId ridden);

/// The one-way tops that are level with the hero's feet; none if any other ground is.
InlineVector<TopId, 16> topsToDropThrough(const World& world, const State& state);

/// The point of a turning support that carries the hero, as the move begins: that of its surface which is under the
/// middle of the feet, or nearest to that. On a ladder it is the feet themselves.
Vec2 pointHeld(const Hero& hero, const Move& support);

}  // namespace ledge::sim
