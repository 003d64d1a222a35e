#pragma once

#include "level/object.h"
#include "sim/world.h"

namespace ledge {

/// Gives it a path along the ledge that it stands on, from edge to edge, starting where it is. A path that it has
/// already keeps its pace. Where there is no room to walk, it is left with no motion.
void setPatrol(Object& object, const sim::World& world);

/// Whether its path is just what `setPatrol` would give it there.
bool isPatrolling(const Object& object, const sim::World& world);

}  // namespace ledge
