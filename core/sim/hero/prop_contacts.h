#pragma once

#include "sim/hero/ground.h"

// A prop is loose unless a platform is behind it. A loose prop does not push the hero: it is stopped. The sweep goes on
// as if the prop moved no faster than it is allowed to, and `stopPropsAtHero` then makes that true.
namespace ledge::sim {

/// A prop that has run into the hero on this tick.
struct StoppedProp {
    BodyId id = BodyId::none;
    Vec2 normal;  // of the face that met the hero
};

using StoppedProps = InlineVector<StoppedProp, 8>;

/// How the hero would move if it did not run. Motions are px for a whole substep.
struct Drift {
    Vec2 motion;
    Contact ground;  // none in the air
    double seconds = 0;
    BodyId pushed = BodyId::none;  // the prop that the hero was walking into
};

inline bool isProp(const Contact& contact) { return contact.body().isProp(); }

/// Whether it is a prop that a platform is pushing towards the hero.
bool isForced(const Contact& contact);

/// Whether it is the side or the underside of a loose prop.
bool isLoose(const Contact& contact, const Slopes& slopes);

/// The same contact, but exactly upright or level if it is a prop's side or underside and nearly so. Box2D leaves a box
/// a little askew, which would jam a hero that is between it and a wall or the floor.
Contact straightened(const Contact& contact);

/// The motion that a prop's face may have against the hero.
Vec2 allowedMotionOf(const Contact& prop, const Slopes& slopes, const Drift& drift);

/// Whether it is a prop that moves against the hero faster than that.
bool comesTooFast(const Contact& contact, const Slopes& slopes, const Drift& drift);

/// Whether a prop in a squeeze does a fair share of the closing itself. If not, a platform is crushing the hero against
/// it. `motion` is what the hero's would be without the prop.
bool closesIn(const Contact& prop, Vec2 motion, const Drift& drift);

/// The face of a stopped prop among the obstacles of a later substep; none if it is not there.
Contact contactWith(const StoppedProp& prop, Obstacles& obstacles);

}  // namespace ledge::sim
