#pragma once

#include "editor/commands/arrange.h"

namespace ledge {

/// Gives it a path along the ledge that it stands on, from edge to edge, starting where it is. A path that it has
/// already keeps its pace. On something that moves, or with no room to walk, it is left with no motion.
void setPatrol(Object& object, const sim::World& world);

/// Those of the enemies and hazards that stand on a ledge, each with a patrol of that ledge as it is now.
Objects patrolling(const Document& document, const Ids& ids);

/// Whether its motion is just what `setPatrol` would give it there: it patrols, or it is an enemy that only rides.
bool followsItsFloor(const Object& object, const sim::World& world);

}  // namespace ledge
