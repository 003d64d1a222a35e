#pragma once

#include "sim/hero/ground.h"

// How a wanted motion gives way to the faces that the hero touches, each of which has a motion of its own. Walls,
// slopes, carrying and pushing are all this one question, and a crush is its having no answer.
namespace ledge::sim {

using Contacts = InlineVector<Contact, 16>;

/// A push that would squirt the hero out more than this many times as fast as anything moves is a crush.
constexpr double mostLeverage = 4;

/// The motion that stays on the highest walkable contact and is nearest to `wantedX` sideways.
std::optional<Vec2> deflectAlongGround(double wantedX, const Contacts& contacts, const Slopes& slopes);

/// Walkable ground and ceilings keep the sideways part of the motion, and walls the vertical part.
std::optional<Vec2> deflectInAir(Vec2 wanted, const Contacts& contacts, const Slopes& slopes);

/// Whether the motion stays against that contact.
inline bool leansOn(const Contact& contact, Vec2 motion) { return contact.clearance(motion) < touchDepth / 8; }

/// One of two steep faces that together hold the hero up, if it leans on such a pair.
Contact wedgeIn(const Contacts& contacts, Vec2 motion, BodyId ridden);

}  // namespace ledge::sim
