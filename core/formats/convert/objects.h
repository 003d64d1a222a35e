#pragma once

#include "formats/convert/conversion.h"

namespace ledge {

/// Whether the role takes any outline, and not just a rectangle.
constexpr bool isShaped(Role role) { return role == Role::solid || role == Role::oneWay || role == Role::hazard; }

/// A solid, hazard, goal or checkpoint of that shape; a marker for any other role.
ObjectData dataOfRole(Role role, const Shape& shape);

/// The level's object for one of the map, with its id, properties and picture.
Object objectFor(const Draft& draft, const JudgedObject& judged, ObjectData data);

/// Keeps the mark unless a likelier one is known: an object before a tile, and then that of the earlier rule.
void offerSpawn(Draft& draft, const SpawnMark& mark);

/// Adds an object of the map in a role that does not move.
void addStillThing(Draft& draft, const JudgedObject& judged, Role role);

}  // namespace ledge
