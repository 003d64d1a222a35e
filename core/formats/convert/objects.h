#pragma once

#include "formats/convert/conversion.h"

namespace ledge {

/// Whether the role takes any outline, and not just a rectangle.
constexpr bool isShaped(MapRole role) {
    return role == MapRole::solid || role == MapRole::oneWay || role == MapRole::hazard;
}

/// A solid, hazard, ladder, goal or checkpoint; a marker for any other role.
Role levelRoleOf(MapRole role);

/// The level's object for one of the map, with its id, properties and picture.
Object objectFor(const Conversion& conversion, const ClassifiedObject& classified, Shape shape, Role role);

/// Keeps the mark unless a likelier one is known: an object before a tile, and then that of the earlier rule.
void offerSpawn(Conversion& conversion, const SpawnMark& mark);

/// Adds an object of the map in a role that does not move.
void addStillObject(Conversion& conversion, const ClassifiedObject& classified, MapRole role);

}  // namespace ledge
