#pragma once

#include "geometry/rotation.h"
#include "sim/state.h"
#include "sim/world.h"

// Where things are in a state.
namespace ledge::sim {

/// How a body lies: turned by `angle` about `pivot`, then moved by `offset`.
struct Pose {
    Vec2 pivot;  // at home: its own centre, or an ancestor's
    Vec2 offset = {};
    double angle = 0;  // degrees
    bool present = true;

    /// Where a point of its shape is.
    Vec2 apply(Vec2 home) const {
        return angle == 0 ? home + offset : pivot + offset + Rotation::ofDegrees(angle).apply(home - pivot);
    }
    /// The reverse: the point of its shape that is there.
    Vec2 undo(Vec2 point) const {
        return angle == 0 ? point - offset : pivot + Rotation::ofDegrees(angle).undo(point - offset - pivot);
    }
};

/// What a body does from one tick to the next. One that leaps is where it ends up all along.
struct Move {
    const Body* body = nullptr;
    Pose from;
    Pose to;
    bool leapt = false;

    Pose at(double share) const;
    Vec2 travel() const { return to.offset - from.offset; }
    double turn() const { return to.angle - from.angle; }
    /// How far the point of the body that starts at `point` goes.
    Vec2 travelOf(Vec2 point) const;
    /// All that the body covers on the way.
    Rect bounds() const;
};

Move moveOf(const World& world, const State& before, const State& after, const Body& body);

Clock clockOf(const World& world, const State& state);
Progress progressOf(const State& state, BodyId platform);

Pose poseOf(const World& world, const State& state, const Body& body);
/// The same, for those who ask about many bodies: `clock` is the state's, worked out once.
Pose poseOf(const World& world, const State& state, const Body& body, const Clock& clock);

/// The pose of a child that has the pose `own` in its parent's frame.
Pose carriedBy(const Pose& parent, const Body& child, const Pose& own);

/// A share of the way from one tick to the next, for drawing. What leaps is not blended.
Pose poseBetween(const World& world, const State& before, const State& after, const Body& body, double share);
Vec2 feetBetween(const State& before, const State& after, double share);

/// The position that a trace reports: that of a platform's unturned top, a prop's centre, or any other's anchor.
Vec2 positionOf(const Body& body, const Pose& pose);

Polygon outlineOf(const Body& body, const Pose& pose);
Rect boundsOf(const Rect& shape, const Pose& pose);
inline Rect boundsOf(const Body& body, const Pose& pose) { return boundsOf(body.box, pose); }
Rect boundsAtAnyAngle(const Rect& shape, Vec2 pivot);

inline Rect heroBox(const HeroSettings& hero, Vec2 feet) {
    return {feet.x - hero.size.x / 2, feet.y - hero.size.y, hero.size.x, hero.size.y};
}

/// Whether it or an ancestor has been triggered, so that it may be outside its `reach`.
bool isDisplaced(const World& world, const State& state, const Body& body);
/// Visits each such body once.
void forEachDisplaced(const World& world, const State& state, FunctionRef<void(const Body&)> visit);

/// Visits once, in no particular order, every body that is in the area or whose track passes through it.
void forEachBodyIn(const World& world, const State& state, const Rect& area, FunctionRef<void(const Body&)> visit);
/// The same, without props.
void forEachSceneryBodyIn(const World& world, const State& state, const Rect& area,
                          FunctionRef<void(const Body&)> visit);

/// As `forEachBodyIn`, with a terrain's parts in its place.
void forEachPartIn(const World& world, const State& state, const Rect& area, FunctionRef<void(const Body&)> visit);

/// Visits the body or, if it is a terrain, each of its parts that may touch the area during its move.
void forEachPartOf(const Move& move, const Rect& area, FunctionRef<void(const Body&)> visit);

/// Whether a hero with its feet there would be inside the body, not merely touching it.
bool heroOverlaps(const World& world, Vec2 feet, const Body& body, const Pose& pose);

/// Whether the body is present, and the hero overlaps it.
bool isHeroIn(const World& world, const State& state, const Body& body);

}  // namespace ledge::sim
