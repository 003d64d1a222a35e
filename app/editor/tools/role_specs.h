#pragma once

#include "editor/tools/line_tool.h"
#include "editor/tools/place_tool.h"

// What the tools that add objects with no motion make of the mouse.
namespace ledge::tool_specs {

/// It follows from the role's shapes, capabilities and figure, so a new role needs nothing here. One that does more has
/// an overload of `adapt` in role_specs.cpp.
PlaceToolSpec forRole(const Role& role);

LineToolSpec polygon();

// Roles with some of their settings given.
PlaceToolSpec key();
PlaceToolSpec door();
PlaceToolSpec plate();
PlaceToolSpec doorway();
/// A pickup, and a region over the whole level that waits for it.
PlaceToolSpec powerUp();
PlaceToolSpec breakable();
PlaceToolSpec ice();
PlaceToolSpec water();
PlaceToolSpec wind();

}  // namespace ledge::tool_specs
